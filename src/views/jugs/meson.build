views_sources += files(
  'jug-bench.c',
  'jug-jugs-view.c',
  'jug-pour.c',
  'jug-props.c',
)
