hasty = executable('hasty', 'hasty.c', dependencies: [support_dep, ui_dep])
quiet = executable('quiet', 'quiet.c', dependencies: [support_dep, ui_dep])
stress = executable('stress',
  'stress.c',
  'stress-actions.c',
  'stress-choosers.c',
  'stress-controls.c',
  'stress-dialogs.c',
  'stress-files.c',
  'stress-goals.c',
  'stress-leftovers.c',
  'stress-mazes.c',
  c_args: [
    '-DEXAMPLE_GRID="@0@"'.format(example_programs[0].full_path()),
    '-DEXAMPLE_MATRIX="@0@"'.format(example_programs[1].full_path()),
    '-DFIXTURES="@0@"'.format(meson.project_source_root() / 'tests/fixtures'),
  ],
  dependencies: [support_dep, ui_dep],
)

# Software GL leaks by itself.
foreach program : [hasty, quiet, stress]
  test(program.name(), with_display,
    args: ['env', 'GDK_DEBUG=gl-disable', program],
    depends: [example_programs, schemas],
    suite: 'window',
    kwargs: test_options,
  )
endforeach
