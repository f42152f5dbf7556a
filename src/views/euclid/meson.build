views_sources += files(
  'jug-euclid-sum-views.c',
  'jug-euclid-tab.c',
  'jug-scoop-view.c',
  'jug-squares-view.c',
)
