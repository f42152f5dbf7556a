explain_sources += files('jug-lesson-words.c', 'jug-mark-words.c', 'jug-play-words.c')
