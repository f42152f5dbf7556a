unit_tests += [['views', 'jugs', files('test-jugs.c'), picture_support]]
