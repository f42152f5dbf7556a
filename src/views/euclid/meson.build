views_sources += files(
  'jug-euclid-sum-views.c',
  'jug-euclid-tab.c',
  'jug-jugfuls-view.c',
  'jug-scoop-test-view.c',
  'jug-scoop-view.c',
  'jug-squares-view.c',
)
