marking_sources = files(
  'maze-answer-words.c',
  'maze-answer.c',
  'maze-itinerary.c',
  'maze-marker.c',
  'maze-verdict.c',
)

marking_needs = [solve_dep, paths_dep, formats_dep]
marking_dep = declare_dependency(
  link_with: static_library('marking', marking_sources,
    dependencies: marking_needs,
    include_directories: src_include,
  ),
  dependencies: marking_needs,
  include_directories: src_include,
)
