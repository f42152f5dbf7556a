foreach name : ['replay', 'race']
  unit_tests += [['views', name, files('test-@0@.c'.format(name)), picture_support]]
endforeach
