render_sources += files(
  'jug-search-view.c',
)
