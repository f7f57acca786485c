cli_sources = files(
  'main.c',
  'maze-command-check.c',
  'maze-command-count.c',
  'maze-command-generate.c',
  'maze-command-info.c',
  'maze-command-paths.c',
  'maze-command-solve.c',
  'maze-input.c',
  'maze-meter.c',
  'maze-options.c',
  'maze-output.c',
)

cli = executable('mazewright-cli', cli_sources,
  dependencies: [solve_dep, paths_dep, generate_dep, formats_dep, gio_unix_dep, json_dep],
  install: true,
)
