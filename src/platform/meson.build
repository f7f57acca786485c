platform_sources = files(
  'maze-file-identity.c',
  'maze-file-lock.c',
  'maze-file-write.c',
  'maze-input-pipe.c',
  'maze-memory.c',
  'maze-process-group.c',
  'maze-process.c',
)

platform_needs = [glib_dep, gio_dep, gio_unix_dep]
platform_dep = declare_dependency(
  link_with: static_library('platform', platform_sources,
    dependencies: platform_needs,
    include_directories: src_include,
  ),
  dependencies: platform_needs,
  include_directories: src_include,
)
