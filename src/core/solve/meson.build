core_sources += files('jug-nearest.c', 'jug-solve.c')
