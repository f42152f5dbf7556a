headless = find_program(meson.project_source_root() / 'build-aux' / 'headless')

window_support = declare_dependency(
  link_with: static_library('window-support', '../support/jug-test-window.c',
    dependencies: [support, app],
  ),
  dependencies: [support, app],
)

programs = {}
foreach name : ['watch', 'answers', 'panes', 'play', 'lessons', 'presenting', 'class', 'stress', 'desktops', 'homework']
  programs += {
    name: executable('test-app-' + name, 'test-@0@.c'.format(name), dependencies: window_support),
  }
endforeach

window_tests = {
  'watch': [programs['watch']],
  'answers': [programs['answers']],
  'panes': [programs['panes']],
  'play': [programs['play']],
  'lessons': [programs['lessons']],
  'presenting': [programs['presenting']],
  'desktops': [programs['desktops'], '-p', '/desktops'],
  # So many kinds of widget outgrow GLib's table of quarks, and it leaks the old one on purpose.
  'dialogs': ['env', 'LSAN_OPTIONS=detect_leaks=0', programs['desktops'], '-p', '/dialogs'],
  'class': [programs['class'], '-p', '/class'],
  # GTK's own file chooser leaks, with no frame of its own to suppress by.
  'chooser': ['env', 'LSAN_OPTIONS=detect_leaks=0', programs['class'], '-p', '/chooser'],
  'homework': [programs['homework'], '-p', '/homework'],
  'homework-files': ['env', 'LSAN_OPTIONS=detect_leaks=0', programs['homework'], '-p', '/chooser'],
  'stress': [programs['stress']],
  'export': [executable('test-app-export', 'test-export.c', dependencies: window_support)],
}

# Two at once could race for a display number, and real input should not share the processor.
foreach name, command : window_tests
  test(name, headless,
    args: command,
    depends: compiled_schema,
    suite: 'app',
    env: test_env,
    is_parallel: false,
    timeout: 900,
  )
endforeach

foreach name : ['accessibility', 'speech', 'recovery']
  test(name, find_program('env'),
    args: ['-u', 'G_DEBUG', 'GTK_A11Y=atspi', headless.full_path(), files('test-@0@.py'.format(name)), decant],
    depends: compiled_schema,
    suite: 'app',
    env: test_env,
    is_parallel: false,
    timeout: 900,
  )
endforeach

foreach name : ['window', 'start']
  benchmark(name, headless,
    args: executable('bench-' + name, 'bench-@0@.c'.format(name), dependencies: window_support),
    depends: compiled_schema,
    env: {'GSETTINGS_BACKEND': 'memory', 'LC_ALL': 'C.UTF-8'},
    verbose: true,
    timeout: 900,
  )
endforeach
