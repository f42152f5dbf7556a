foreach name : ['claim', 'facts']
  unit_tests += [['core', name, files('test-@0@.c'.format(name)), explain]]
endforeach
