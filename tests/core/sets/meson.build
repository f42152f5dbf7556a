foreach name : ['file', 'library', 'random', 'set']
  unit_tests += [['core', name, files('test-@0@.c'.format(name)), []]]
endforeach
