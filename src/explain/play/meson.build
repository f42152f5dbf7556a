explain_sources += files('jug-lesson-words.c', 'jug-play-words.c')
