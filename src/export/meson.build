export_sources = files(
  'maze-book.c',
  'maze-class-set.c',
  'maze-export.c',
  'maze-gif.c',
  'maze-illustration.c',
  'maze-pages.c',
  'maze-picture.c',
  'maze-png.c',
  'maze-puzzles.c',
  'maze-shapes.c',
  'maze-sheet.c',
)

export_needs = [generate_dep, formats_dep, render_dep, gif_dep, pango_dep]
export_dep = declare_dependency(
  link_with: static_library('export', export_sources,
    dependencies: export_needs,
    include_directories: src_include,
  ),
  dependencies: export_needs,
  include_directories: src_include,
)
