explain_sources += files(
  'jug-clock-words.c',
  'jug-map-words.c',
  'jug-coin-words.c',
  'jug-euclid-captions.c',
  'jug-euclid-sums.c',
  'jug-search-words.c',
  'jug-graph-words.c',
  'jug-jugs-words.c',
  'jug-why-not-words.c',
  'jug-bezout-words.c',
  'jug-ways-words.c',
)
