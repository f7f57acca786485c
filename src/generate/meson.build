generate_sources = files(
  'maze-border-ends.c',
  'maze-carve-backtracker.c',
  'maze-carve-kruskal.c',
  'maze-carve-prim.c',
  'maze-deal.c',
  'maze-fill-noise.c',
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
