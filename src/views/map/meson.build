views_sources += files(
  'jug-map-charts.c',
  'jug-map-view.c',
)
