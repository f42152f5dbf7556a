core_sources += files(
  'jug-best-first.c',
  'jug-breadth-first.c',
  'jug-budget.c',
  'jug-explore.c',
  'jug-faces.c',
  'jug-graph.c',
  'jug-search.c',
  'jug-space.c',
  'jug-sweep.c',
  'jug-table.c',
)
