foreach name : ['estimate', 'solve', 'space']
  unit_tests += [['core', name, files('test-@0@.c'.format(name), 'jug-reference.c'), []]]
endforeach
