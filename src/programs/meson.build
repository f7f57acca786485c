programs_sources = files(
  'maze-program.c',
  'maze-run.c',
  'judge/maze-judging.c',
  'judge/maze-number-answer.c',
  'judge/maze-problem.c',
  'judge/maze-right-answer.c',
  'judge/maze-shrink.c',
  'judge/maze-test-mazes.c',
  'judge/maze-trial.c',
  'mouse/maze-arena.c',
  'mouse/maze-leash.c',
  'mouse/maze-mouse-picture.c',
  'mouse/maze-mouse-record.c',
  'mouse/maze-mouse-request.c',
  'mouse/maze-mouse-trial.c',
  'mouse/maze-simulator.c',
)

programs_needs = [paths_dep, generate_dep, formats_dep, marking_dep, render_dep]
programs_dep = declare_dependency(
  link_with: static_library('programs', programs_sources,
    dependencies: programs_needs,
    include_directories: src_include,
  ),
  dependencies: programs_needs,
  include_directories: src_include,
)
