picture_support = declare_dependency(
  link_with: static_library('picture-support', '../support/jug-test-picture.c',
    dependencies: [support, views],
  ),
  dependencies: [support, views],
)

executable('preview', 'preview.c', dependencies: picture_support)

# A locale of the test's own, since glibc does not translate under C.UTF-8.
chinese_locale = custom_target(
  output: 'zh_CN.UTF-8',
  command: ['localedef', '--no-archive', '-i', 'zh_CN', '-f', 'UTF-8', '@OUTPUT@'],
)
layout_test = executable('test-layout', 'test-layout.c', dependencies: picture_support)
foreach name, locale : {'layout': 'C.UTF-8', 'layout-chinese': 'zh_CN.UTF-8'}
  test(name, layout_test,
    depends: [chinese_locale, catalogues],
    suite: 'views',
    env: {
      'G_DEBUG': 'fatal-warnings',
      'G_SLICE': 'always-malloc',
      'LANGUAGE': '',
      'LC_ALL': locale,
    } + (locale == 'C.UTF-8' ? {} : {'LOCPATH': meson.current_build_dir()}),
    protocol: 'tap',
    priority: 1,
    timeout: 900,
  )
endforeach

unit_tests += [['views', 'course', files('test-course.c'), picture_support]]

foreach folder : ['jugs', 'why-not', 'graph', 'euclid', 'bezout', 'clock', 'map', 'search']
  subdir(folder)
endforeach
