unit_tests += [['render', 'euclid-view', files('test-euclid-view.c'), picture_support]]
