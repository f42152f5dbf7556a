foreach name : ['bezout', 'coins', 'euclid', 'identity', 'lattice', 'other-rules', 'verdict']
  sources = files('test-@0@.c'.format(name), 'jug-families.c', '../search/jug-reference.c')
  unit_tests += [['core', name, sources, []]]
endforeach
