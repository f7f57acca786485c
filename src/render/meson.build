render_sources = files(
  'cells/maze-cells.c',
  'maze-art-dungeon.c',
  'maze-art-garden.c',
  'maze-art.c',
  'maze-color.c',
  'maze-ground.c',
  'maze-look.c',
  'maze-monsters.c',
  'maze-mouse-art.c',
  'maze-numerals.c',
  'maze-overlay.c',
  'maze-palette.c',
  'maze-pixels.c',
  'maze-renderer.c',
  'maze-ribbon.c',
  'maze-search-signs.c',
  'maze-stage.c',
  'maze-stamps.c',
  'maze-themes.c',
  'maze-vector.c',
  'maze-view.c',
)

render_needs = [game_dep, cairo_dep]
render_dep = declare_dependency(
  link_with: static_library('render', render_sources,
    dependencies: render_needs,
    include_directories: src_include,
  ),
  dependencies: render_needs,
  include_directories: src_include,
)
