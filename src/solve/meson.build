solve_sources = files(
  'maze-breach.c',
  'maze-search.c',
  'maze-solve-astar.c',
  'maze-solve-bfs.c',
  'maze-solve-dfs.c',
  'maze-solver.c',
)

solve_needs = [core_dep]
solve_dep = declare_dependency(
  link_with: static_library('solve', solve_sources,
    dependencies: solve_needs,
    include_directories: src_include,
  ),
  dependencies: solve_needs,
  include_directories: src_include,
)
