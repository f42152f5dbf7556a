test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GSETTINGS_BACKEND': 'memory',
  'LANG': 'C.UTF-8',
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
})

support = declare_dependency(
  link_with: static_library('support', 'support/jug-test.c', 'support/jug-test-homework.c',
    include_directories: '.',
    dependencies: core,
  ),
  include_directories: '.',
  dependencies: core,
)

# Each folder adds GLib test programs as [suite, name, sources, dependencies].
unit_tests = []

subdir('core')
subdir('explain')
subdir('views')
subdir('export')
subdir('model')
subdir('app')
subdir('cli')
subdir('web')
subdir('project')
subdir('fuzz')
subdir('bench')

foreach entry : unit_tests
  test(entry[1],
    executable('test-@0@-@1@'.format(entry[0], entry[1]), entry[2],
      dependencies: [support, entry[3]],
      build_by_default: false,
    ),
    suite: entry[0],
    env: test_env,
    protocol: 'tap',
    timeout: 300,
  )
endforeach
