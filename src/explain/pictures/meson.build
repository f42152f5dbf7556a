explain_sources += files(
  'jug-clock-words.c',
  'jug-map-words.c',
)
