# Other people's files. Their tests skip where these are absent.
shared = meson.project_source_root() / '..' / 'shared'

# The system's own, since that is the one which has the distribution's pyatspi.
python = find_program('/usr/bin/python3', 'python3', required: false)
with_display = find_program('window/with-display')

drag_source = executable('drag-source', 'window/drag-source.c', dependencies: gtk_dep)

example_programs = []
foreach form : ['grid', 'matrix']
  example_programs += executable('example-' + form, '../data/programs' / form + '.c')
endforeach

test_env = environment({
  'DRAG_SOURCE': drag_source.full_path(),
  'G_SLICE': 'always-malloc',
  'LANGUAGE': 'en',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
  'MAZEWRIGHT': app.full_path(),
  'MAZEWRIGHT_CLI': cli.full_path(),
  'MAZE_BUILD': meson.project_build_root(),
  'MAZE_MOVINGAI': shared / 'movingai',
  'MAZE_SAMPLES': shared / 'samples',
  'MAZE_SANITIZED': get_option('b_sanitize') == 'none' ? '' : '1',
  'PYTHONDONTWRITEBYTECODE': '1',
  'PYTHONPATH': meson.current_source_dir() / 'support',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})
test_options = {'env': test_env, 'protocol': 'tap', 'timeout': 1500}

support_dep = declare_dependency(
  link_with: static_library('support',
    'support/test-boards.c',
    'support/test-drawing.c',
    'support/test-playing.c',
    'support/test-reading.c',
    'support/test-support.c',
    'support/test-workspace.c',
    c_args: '-DKNOWN_ANSWERS="@0@"'.format(meson.current_source_dir() / 'fixtures/known-answers'),
    dependencies: model_dep,
  ),
  dependencies: model_dep,
  include_directories: 'support',
)

foreach name : [
  'board',
  'board-editing',
  'cell-boards',
  'cell-drawing',
  'count',
  'depth-first',
  'dialects',
  'document',
  'edit',
  'formats',
  'game',
  'generate',
  'ground',
  'journey',
  'k-shortest',
  'marking',
  'lessons',
  'model',
  'mouse',
  'names',
  'navigation',
  'operations',
  'picture-reading',
  'play',
  'play-boards',
  'render',
  'run',
  'saving',
  'show',
  'solve',
  'solve-costs',
  'writers',
]
  program = executable('test-' + name, 'unit' / 'test-' + name + '.c', dependencies: support_dep)
  test(name, program, suite: 'unit', kwargs: test_options)
endforeach

# Always compiled, so that it cannot rot; only Clang can link it.
fuzz_readers = static_library('fuzz-target', 'fuzz/fuzz-readers.c', dependencies: support_dep)
if get_option('fuzz')
  executable('fuzz-readers',
    link_whole: fuzz_readers,
    link_args: '-fsanitize=fuzzer',
    dependencies: support_dep,
  )
endif

if python.found()
  built = [app, cli, drag_source, example_programs, schemas, translations[0]]

  foreach suite, names : {
    'cli': [
      'boards',
      'book',
      'cli',
      'diagonals',
      'judge',
      'figures',
      'guide',
      'limits',
      'marking',
      'mouse_command',
      'pictures',
      'reading',
      'reading_pictures',
      'solving',
      'writing',
    ],
    'project': ['install', 'project'],
  }
    foreach name : names
      test(name, python,
        args: files(suite / 'test_' + name + '.py'),
        depends: built,
        suite: suite,
        kwargs: test_options,
      )
    endforeach
  endforeach

  foreach name : [
    'access',
    'beginning',
    'boards',
    'book_dialog',
    'class',
    'costs',
    'counting',
    'desktop',
    'dialogs',
    'editing',
    'files',
    'importing',
    'judging',
    'keeping',
    'lab',
    'making',
    'micromouse',
    'paths',
    'playing',
    'report',
  ]
    test(name, with_display,
      args: [python.full_path(), files('window' / 'test_' + name + '.py')],
      depends: built,
      suite: 'window',
      kwargs: test_options,
    )
  endforeach
endif

subdir('stress')
subdir('bench')
