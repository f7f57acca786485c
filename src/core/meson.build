core_sources = files(
  'maze-amount.c',
  'maze-board.c',
  'maze-cost.c',
  'maze-document.c',
  'maze-error.c',
  'maze-facts.c',
  'maze-flood.c',
  'maze-grid.c',
  'maze-heap.c',
  'maze-lesson.c',
  'maze-neighbour-order.c',
  'maze-numbers.c',
  'maze-path.c',
  'maze-progress.c',
  'maze-properties.c',
  'maze-setup.c',
  'maze-shorten.c',
  'maze-trace.c',
)

core_needs = [platform_dep, math_dep]
core_dep = declare_dependency(
  link_with: static_library('core', core_sources,
    dependencies: core_needs,
    include_directories: src_include,
  ),
  dependencies: core_needs,
  include_directories: src_include,
)
