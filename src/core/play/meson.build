core_sources += files(
  'jug-fault.c',
  'jug-hint.c',
  'jug-join.c',
  'jug-review.c',
  'jug-written-text.c',
  'jug-written.c',
)
