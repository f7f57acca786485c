paths_sources = files(
  'maze-graph.c',
  'maze-lister.c',
  'maze-route.c',
  'maze-signposts.c',
  'maze-trim.c',
  'maze-walk.c',
)

paths_needs = [core_dep, gmp_dep]
paths_dep = declare_dependency(
  link_with: static_library('paths', paths_sources,
    dependencies: paths_needs,
    include_directories: src_include,
  ),
  dependencies: paths_needs,
  include_directories: src_include,
)
