stress = executable('stress', 'stress.c', dependencies: [support_dep, ui_dep])
# Software GL leaks by itself.
test('stress', with_display,
  args: ['env', 'GDK_DEBUG=gl-disable', stress],
  depends: schemas,
  suite: 'window',
  kwargs: test_options,
)
