programs_sources = files(
  'maze-program.c',
  'maze-run.c',
)

programs_needs = [paths_dep, generate_dep, formats_dep]
programs_dep = declare_dependency(
  link_with: static_library('programs', programs_sources,
    dependencies: programs_needs,
    include_directories: src_include,
  ),
  dependencies: programs_needs,
  include_directories: src_include,
)
