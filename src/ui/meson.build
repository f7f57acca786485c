ui_sources = files(
  'maze-application.c',
  'maze-canvas-input.c',
  'maze-canvas.c',
  'maze-dialogs.c',
  'maze-examples-dialog.c',
  'maze-export-paths-dialog.c',
  'maze-facts-page.c',
  'maze-game-dialog.c',
  'maze-generate-dialog.c',
  'maze-histogram.c',
  'maze-keys.c',
  'maze-lesson-page.c',
  'maze-new-dialog.c',
  'maze-notice.c',
  'maze-path-row.c',
  'maze-paths-panel.c',
  'maze-play-page.c',
  'maze-play-view.c',
  'maze-properties-dialog.c',
  'maze-race-window.c',
  'maze-settings.c',
  'maze-status-bar.c',
  'maze-summary.c',
  'maze-theme.c',
  'maze-toolbar.c',
  'maze-transport.c',
  'maze-widgets.c',
  'maze-window-actions.c',
  'maze-window-files.c',
  'maze-window-play.c',
  'maze-window.c',
)

resources = gnome.compile_resources('maze-resources', 'maze.gresource.xml',
  c_name: 'maze',
  source_dir: ['.', meson.project_source_root() / 'data'],
)

ui_needs = [model_dep, gtk_dep]
ui_dep = declare_dependency(
  link_with: static_library('ui', ui_sources, resources, dependencies: ui_needs),
  dependencies: ui_needs,
)

app = executable('mazewright', 'main.c', dependencies: ui_dep, install: true)
