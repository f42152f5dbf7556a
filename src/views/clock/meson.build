views_sources += files('jug-clock-view.c')
