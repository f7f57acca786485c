model_sources = files(
  'maze-bars.c',
  'maze-captions.c',
  'maze-census.c',
  'maze-errands.c',
  'maze-history.c',
  'maze-job.c',
  'maze-model.c',
  'maze-navigation.c',
  'maze-pace.c',
  'maze-page.c',
  'maze-path-export.c',
  'maze-path-item.c',
  'maze-path-list.c',
  'maze-playback.c',
  'maze-preview.c',
  'maze-recents.c',
  'maze-thumbnail.c',
  'maze-tour.c',
  'maze-workspace.c',
)

model_needs = [solve_dep, paths_dep, generate_dep, edit_dep, formats_dep, render_dep]
model_dep = declare_dependency(
  link_with: static_library('model', model_sources,
    dependencies: model_needs,
    include_directories: src_include,
  ),
  dependencies: model_needs,
  include_directories: src_include,
)
