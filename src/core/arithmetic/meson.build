core_sources += files(
  'jug-bezout.c',
  'jug-euclid.c',
  'jug-identity.c',
  'jug-plan.c',
  'jug-verdict.c',
  'jug-walk.c',
)
