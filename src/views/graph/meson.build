views_sources += files(
  'jug-graph-view.c',
  'jug-grid-backdrop.c',
  'jug-grid-trail.c',
  'jug-grid.c',
  'jug-route-columns.c',
)
