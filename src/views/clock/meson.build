views_sources += files(
  'jug-clock-view.c',
  'jug-clock-words.c',
  'jug-clock.c',
  'jug-dial.c',
)
