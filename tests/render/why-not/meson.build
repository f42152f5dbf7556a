unit_tests += [['render', 'why-not', files('test-why-not.c'), picture_support]]
