unit_tests += [['views', 'bezout-view', files('test-bezout-view.c'), picture_support]]
