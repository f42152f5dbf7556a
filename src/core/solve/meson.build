core_sources += files(
  'jug-alternatives.c',
  'jug-auto-search.c',
  'jug-fewer-jugs.c',
  'jug-large-vat.c',
  'jug-method.c',
  'jug-nearest.c',
  'jug-solve.c',
)
