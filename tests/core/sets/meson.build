foreach name : ['file', 'set']
  unit_tests += [['core', name, files('test-@0@.c'.format(name)), []]]
endforeach
