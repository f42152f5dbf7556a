views_sources += files(
  'jug-bezout-view.c',
  'jug-close-up.c',
  'jug-line-plot.c',
  'jug-line-words.c',
  'jug-line.c',
  'jug-paper.c',
  'jug-shortlist.c',
  'jug-staircase.c',
)
