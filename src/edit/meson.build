edit_sources = files(
  'maze-change.c',
  'maze-route-stroke.c',
  'maze-stroke.c',
)

edit_needs = [core_dep]
edit_dep = declare_dependency(
  link_with: static_library('edit', edit_sources,
    dependencies: edit_needs,
    include_directories: src_include,
  ),
  dependencies: edit_needs,
  include_directories: src_include,
)
