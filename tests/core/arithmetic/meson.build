foreach name : ['bezout', 'euclid', 'identity', 'lattice', 'verdict']
  sources = files('test-@0@.c'.format(name), 'jug-families.c')
  unit_tests += [['core', name, sources, []]]
endforeach
