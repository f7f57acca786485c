known_answers = meson.project_source_root() / '..' / 'shared' / 'mazes'

test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': 'en',
  'MAZE_KNOWN_ANSWERS': known_answers,
  'PYTHONDONTWRITEBYTECODE': '1',
})

support_needs = [solve_dep, paths_dep, generate_dep, edit_dep, formats_dep]
support_dep = declare_dependency(
  link_with: static_library('support', 'support/test-support.c', dependencies: support_needs),
  dependencies: support_needs,
  include_directories: 'support',
)

foreach unit : ['edit', 'formats', 'generate', 'lister', 'solve']
  test(unit,
    executable('test-' + unit, 'unit' / 'test-' + unit + '.c', dependencies: support_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'unit',
    timeout: 900,
  )
endforeach
