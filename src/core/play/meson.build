core_sources += files(
  'jug-claim.c',
  'jug-fault.c',
  'jug-hint.c',
  'jug-join.c',
  'jug-review.c',
  'jug-written-layout.c',
  'jug-written-line.c',
  'jug-written-move.c',
  'jug-written.c',
)
