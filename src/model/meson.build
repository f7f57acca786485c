model_sources = files(
  'maze-bars.c',
  'maze-captions.c',
  'maze-census.c',
  'maze-errands.c',
  'maze-examples.c',
  'maze-history.c',
  'maze-insight.c',
  'maze-job.c',
  'maze-model.c',
  'maze-navigation.c',
  'maze-pace.c',
  'maze-page.c',
  'maze-path-export.c',
  'maze-path-item.c',
  'maze-path-list.c',
  'maze-pilot.c',
  'maze-play-captions.c',
  'maze-play.c',
  'maze-playback.c',
  'maze-preview.c',
  'maze-recents.c',
  'maze-replay.c',
  'maze-scores.c',
  'maze-thumbnail.c',
  'maze-tour.c',
  'maze-verdict.c',
  'maze-workspace.c',
)

examples = meson.project_source_root() / 'data' / 'examples'
example_files = gnome.compile_resources('maze-example-files', examples / 'examples.gresource.xml',
  c_name: 'maze_example',
  source_dir: examples,
)

model_needs = [solve_dep, paths_dep, generate_dep, edit_dep, formats_dep, render_dep]
model_dep = declare_dependency(
  link_with: static_library('model', model_sources, example_files,
    dependencies: model_needs,
    include_directories: src_include,
  ),
  dependencies: model_needs,
  include_directories: src_include,
)
