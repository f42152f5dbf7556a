render_sources += files(
  'jug-euclid-view.c',
)
