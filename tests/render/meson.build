picture_support = declare_dependency(
  link_with: static_library('picture-support', '../support/jug-test-picture.c',
    dependencies: [support, render],
  ),
  dependencies: render,
)

foreach name : ['pictures']
  unit_tests += [['render', name, files('test-@0@.c'.format(name)), picture_support]]
endforeach

subdir('why-not')
subdir('euclid')
subdir('bezout')
subdir('clock')
subdir('map')
subdir('search')
subdir('export')
