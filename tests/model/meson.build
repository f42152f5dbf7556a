foreach name : ['timeline', 'play']
  unit_tests += [['model', name + '-model', files('test-@0@.c'.format(name)), model]]
endforeach
