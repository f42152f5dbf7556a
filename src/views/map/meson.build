views_sources += files(
  'jug-map-bars.c',
  'jug-map-grid.c',
  'jug-map-view.c',
)
