render_sources += files(
  'jug-clock-view.c',
)
