foreach name : ['estimate', 'solve', 'space', 'trace']
  unit_tests += [['core', name, files('test-@0@.c'.format(name), 'jug-reference.c'), []]]
endforeach
