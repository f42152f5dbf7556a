unit_tests += [['views', 'euclid-view', files('test-euclid-view.c'), picture_support]]
