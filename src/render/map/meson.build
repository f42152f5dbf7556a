render_sources += files(
  'jug-map-view.c',
)
