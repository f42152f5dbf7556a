unit_tests += [['views', 'clock', files('test-clock.c'), picture_support]]
