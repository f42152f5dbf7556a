core_sources += files(
  'jug-bezout.c',
  'jug-euclid.c',
  'jug-identity.c',
  'jug-lattice.c',
  'jug-plan.c',
  'jug-reduction.c',
  'jug-tableau.c',
  'jug-verdict.c',
  'jug-walk.c',
)
