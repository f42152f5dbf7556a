views_sources += files(
  'jug-coin-columns.c',
  'jug-map-charts.c',
  'jug-map-view.c',
)
