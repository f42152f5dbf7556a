views_sources += files(
  'jug-bezout-line-view.c',
  'jug-bezout-view.c',
  'jug-strips.c',
  'jug-ways-view.c',
)
