unit_tests += [['render', 'clock', files('test-clock.c', '../../core/play/jug-wander.c'), picture_support]]
