views_sources += files('jug-why-not-view.c')
