unit_tests += [['views', 'why-not', files('test-why-not.c'), picture_support]]
