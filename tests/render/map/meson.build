unit_tests += [['render', 'map', files('test-map.c'), picture_support]]
