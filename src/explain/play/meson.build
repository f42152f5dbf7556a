explain_sources += files('jug-play-words.c')
