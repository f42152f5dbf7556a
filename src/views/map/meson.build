views_sources += files(
  'jug-bars.c',
  'jug-heat.c',
  'jug-map-view.c',
  'jug-map-words.c',
  'jug-map.c',
)
