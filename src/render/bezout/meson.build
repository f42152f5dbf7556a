render_sources += files(
  'jug-bezout-view.c',
)
