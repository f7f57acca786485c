export_sources = files(
  'book/maze-book-layout.c',
  'book/maze-book-mix.c',
  'book/maze-book-pages.c',
  'book/maze-book-pictures.c',
  'book/maze-book-plan.c',
  'book/maze-book.c',
  'book/maze-lengths.c',
  'book/maze-puzzle-drawing.c',
  'book/maze-puzzle-fit.c',
  'book/maze-puzzles.c',
  'maze-class-set.c',
  'maze-export.c',
  'maze-file-set.c',
  'maze-gif.c',
  'maze-illustration.c',
  'maze-lettering.c',
  'maze-pages.c',
  'maze-picture.c',
  'maze-png.c',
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
