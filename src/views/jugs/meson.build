views_sources += files('jug-jugs-view.c', 'jug-pour.c')
