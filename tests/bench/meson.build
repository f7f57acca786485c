igraph_dep = dependency('igraph', version: '>= 0.10', required: false, include_type: 'system')
bench_options = {'env': test_env, 'timeout': 3600, 'verbose': true}

foreach name : ['boards', 'book', 'draw', 'files', 'jump', 'marking', 'play']
  benchmark(name, executable('bench-' + name, 'bench-' + name + '.c', dependencies: support_dep),
    kwargs: bench_options,
  )
endforeach

benchmark('judge', executable('bench-judge', 'bench-judge.c', dependencies: glib_dep),
  args: [cli, example_programs[0]],
  kwargs: bench_options,
)

if (add_languages('cpp', required: false, native: false)
  and meson.get_compiler('cpp').has_header('boost/graph/astar_search.hpp')
)
  benchmark('algorithms',
    executable('bench-algorithms', 'bench-algorithms.c', 'bench-boost.cpp',
      cpp_args: '-DNDEBUG',
      dependencies: support_dep,
    ),
    kwargs: bench_options,
  )
endif

if igraph_dep.found()
  peer_dep = declare_dependency(sources: 'bench-igraph.c', dependencies: [support_dep, igraph_dep])
  foreach name : ['list', 'count']
    benchmark(name, executable('bench-' + name, 'bench-' + name + '.c', dependencies: peer_dep),
      kwargs: bench_options,
    )
  endforeach
endif

foreach name : ['painting', 'start']
  benchmark(name, with_display,
    args: executable('bench-' + name, 'bench-' + name + '.c', dependencies: [support_dep, ui_dep]),
    depends: schemas,
    kwargs: bench_options,
  )
endforeach

benchmark('stress', with_display,
  args: [stress, '20000', '1', '2001'],
  depends: schemas,
  kwargs: bench_options,
)

if python.found()
  benchmark('gif', python, args: files('bench_gif.py'), depends: cli, kwargs: bench_options)
  benchmark('memory', with_display,
    args: [python.full_path(), files('bench_memory.py')],
    depends: built,
    kwargs: bench_options,
  )
endif
