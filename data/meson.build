datadir = get_option('datadir')
po_dir = meson.project_source_root() / 'po'

schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')

install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0' / 'schemas')
install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data('icons' / app_id + '-symbolic.svg',
  install_dir: datadir / 'icons/hicolor/symbolic/apps',
)
install_data(app_id + '.mime.xml',
  install_dir: datadir / 'mime' / 'packages',
  rename: app_id + '.xml',
)
install_data('mazewright-cli.bash',
  install_dir: datadir / 'bash-completion' / 'completions',
  rename: 'mazewright-cli',
)
install_man('mazewright.1', 'mazewright-cli.1')

configure_file(
  input: 'mazewright.thumbnailer.in',
  output: '@BASENAME@',
  configuration: {'bindir': get_option('prefix') / get_option('bindir')},
  install_dir: datadir / 'thumbnailers',
)

i18n.merge_file(
  input: app_id + '.desktop.in',
  output: '@BASENAME@',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: '@BASENAME@',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
