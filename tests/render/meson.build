picture_support = declare_dependency(
  link_with: static_library('picture-support', '../support/jug-test-picture.c',
    dependencies: [support, render],
  ),
  dependencies: render,
)

foreach name : ['pictures']
  unit_tests += [['render', name, files('test-@0@.c'.format(name)), picture_support]]
endforeach

# A locale of the test's own, since glibc does not translate under C.UTF-8.
chinese_locale = custom_target(
  output: 'zh_CN.UTF-8',
  command: ['localedef', '--no-archive', '-i', 'zh_CN', '-f', 'UTF-8', '@OUTPUT@'],
)
test('chinese',
  executable('test-render-chinese', 'test-chinese.c',
    dependencies: [support, picture_support],
    build_by_default: false,
  ),
  depends: [chinese_locale, catalogues],
  suite: 'render',
  env: {
    'G_DEBUG': 'fatal-warnings',
    'LANGUAGE': '',
    'LC_ALL': 'zh_CN.UTF-8',
    'LOCPATH': meson.current_build_dir(),
  },
  protocol: 'tap',
  timeout: 300,
)

subdir('why-not')
subdir('euclid')
subdir('bezout')
subdir('clock')
subdir('map')
subdir('search')
subdir('export')
