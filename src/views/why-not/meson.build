views_sources += files(
  'jug-marked-jugs.c',
  'jug-why-not-panels.c',
  'jug-why-not-view.c',
  'jug-why-not-words.c',
  'jug-why-not.c',
)
