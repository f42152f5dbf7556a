foreach name : ['timeline', 'play', 'document']
  unit_tests += [['model', name + '-model', files('test-@0@.c'.format(name)), model]]
endforeach
