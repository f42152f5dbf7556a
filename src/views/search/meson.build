views_sources += files(
  'jug-cards.c',
  'jug-diagram.c',
  'jug-race-table.c',
  'jug-race.c',
  'jug-replay.c',
  'jug-search-view.c',
  'jug-search-words.c',
  'jug-show.c',
  'jug-tree.c',
  'jug-trial.c',
)
