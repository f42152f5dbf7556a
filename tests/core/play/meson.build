foreach name : ['hint', 'written']
  unit_tests += [['core', name, files('test-@0@.c'.format(name), 'jug-wander.c'), explain]]
endforeach
