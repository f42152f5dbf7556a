unit_tests += [['render', 'bezout-view', files('test-bezout-view.c'), picture_support]]
