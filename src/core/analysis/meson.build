core_sources += files(
  'jug-clock.c',
  'jug-map.c',
  'jug-coin-chart.c',
  'jug-euclid-steps.c',
  'jug-targets.c',
  'jug-trace.c',
  'jug-state-plane.c',
  'jug-amounts.c',
  'jug-why-not.c',
  'jug-sum.c',
  'jug-tally.c',
)
