paths_sources = files(
  'maze-big.c',
  'maze-block.c',
  'maze-count.c',
  'maze-descent.c',
  'maze-diagram.c',
  'maze-graph.c',
  'maze-layer.c',
  'maze-lengths.c',
  'maze-lister.c',
  'maze-network.c',
  'maze-numbering.c',
  'maze-order.c',
  'maze-pager.c',
  'maze-route.c',
  'maze-sample.c',
  'maze-shortest.c',
  'maze-signposts.c',
  'maze-survey.c',
  'maze-sweep.c',
  'maze-tally.c',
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
