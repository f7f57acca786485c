game_sources = files(
  'maze-game.c',
  'maze-guide.c',
  'maze-planner.c',
  'maze-round.c',
  'maze-sight.c',
  'maze-steering.c',
  'maze-threats.c',
)

game_needs = [solve_dep]
game_dep = declare_dependency(
  link_with: static_library('game', game_sources,
    dependencies: game_needs,
    include_directories: src_include,
  ),
  dependencies: game_needs,
  include_directories: src_include,
)
