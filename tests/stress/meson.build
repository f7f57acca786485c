stress = executable('stress', 'stress.c', dependencies: [support_dep, ui_dep])
test('stress', with_display, args: stress, depends: schemas, suite: 'window', kwargs: test_options)
