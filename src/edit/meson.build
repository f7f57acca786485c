edit_sources = files(
  'maze-brush.c',
  'maze-change.c',
  'maze-mend.c',
  'maze-operation.c',
  'maze-paint.c',
  'maze-regenerate.c',
  'maze-route-stroke.c',
  'maze-stroke.c',
  'maze-trail.c',
  'maze-transform.c',
  'boards/maze-masonry.c',
  'boards/maze-reboard.c',
  'boards/maze-site.c',
  'boards/maze-wall-stroke.c',
)

edit_needs = [generate_dep]
edit_dep = declare_dependency(
  link_with: static_library('edit', edit_sources,
    dependencies: edit_needs,
    include_directories: src_include,
  ),
  dependencies: edit_needs,
  include_directories: src_include,
)
