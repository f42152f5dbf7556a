views_sources += files(
  'jug-backdrop.c',
  'jug-graph-view.c',
  'jug-layers.c',
  'jug-layout.c',
  'jug-neighbourhood.c',
  'jug-plane.c',
  'jug-trail.c',
)
