formats_sources = files(
  'maze-answer.c',
  'maze-file.c',
  'maze-format.c',
  'maze-header.c',
  'maze-notation.c',
  'maze-text.c',
  'maze-tile-text.c',
)

formats_needs = [core_dep, gio_dep]
formats_dep = declare_dependency(
  link_with: static_library('formats', formats_sources,
    dependencies: formats_needs,
    include_directories: src_include,
  ),
  dependencies: formats_needs,
  include_directories: src_include,
)
