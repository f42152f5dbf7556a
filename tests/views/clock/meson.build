unit_tests += [['views', 'clock', files('test-clock.c', '../../core/play/jug-wander.c'), picture_support]]
