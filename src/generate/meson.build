generate_sources = files(
  'maze-border-ends.c',
  'maze-carve-aldous-broder.c',
  'maze-carve-backtracker.c',
  'maze-carve-binary-tree.c',
  'maze-carve-breadth-first.c',
  'maze-carve-division.c',
  'maze-carve-eller.c',
  'maze-carve-growing-tree.c',
  'maze-carve-hunt-and-kill.c',
  'maze-carve-kruskal.c',
  'maze-carve-prim.c',
  'maze-carve-sidewinder.c',
  'maze-carve-wilson.c',
  'maze-deal.c',
  'maze-ends.c',
  'maze-fill-caves.c',
  'maze-fill-labyrinth.c',
  'maze-fill-noise.c',
  'maze-fill-rooms.c',
  'maze-generator.c',
  'maze-lattice.c',
  'maze-populate.c',
)

generate_needs = [game_dep]
generate_dep = declare_dependency(
  link_with: static_library('generate', generate_sources,
    dependencies: generate_needs,
    include_directories: src_include,
  ),
  dependencies: generate_needs,
  include_directories: src_include,
)
