foreach name : ['notation', 'rules', 'solution']
  unit_tests += [['core', name, files('test-@0@.c'.format(name)), []]]
endforeach

subdir('arithmetic')
subdir('search')
subdir('sets')
subdir('lessons')
subdir('play')
subdir('homework')
