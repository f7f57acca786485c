marking_sources = files(
  'maze-answer-guess.c',
  'maze-itinerary.c',
  'maze-mark-sheet.c',
  'maze-marker.c',
  'maze-pairing.c',
  'maze-verdict.c',
  'read/maze-answer.c',
  'read/maze-drawing.c',
  'read/maze-drawn-path.c',
  'read/maze-mentions.c',
  'read/maze-phrases.c',
  'read/maze-transcript.c',
  'read/maze-unravel.c',
  'read/maze-words.c',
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
