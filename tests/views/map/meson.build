unit_tests += [['views', 'map', files('test-map.c'), picture_support]]
