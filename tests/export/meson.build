# The outputs are read back by poppler, librsvg, Graphviz, gifsicle, Gnumeric and GdkPixbuf.
export_support = declare_dependency(
  link_with: static_library('export-support', 'jug-readers.c', dependencies: [support, export]),
  include_directories: '.',
  dependencies: [export, dependency('gdk-pixbuf-2.0', include_type: 'system')],
)

foreach name : ['figures', 'data', 'refusals', 'worksheet']
  unit_tests += [
    ['export', 'export-' + name, files('test-@0@.c'.format(name)), export_support],
  ]
endforeach

benchmark('marking',
  executable('bench-marking', 'bench-marking.c',
    dependencies: [support, export_support],
    build_by_default: false,
  ),
  env: test_env,
  timeout: 600,
  verbose: true,
)

benchmark('export',
  executable('bench-export', 'bench-export.c',
    dependencies: [support, export_support],
    build_by_default: false,
  ),
  env: test_env,
  timeout: 600,
  verbose: true,
)
