core_sources += files(
  'jug-class-work.c',
  'jug-hand-in.c',
  'jug-marker.c',
  'jug-marking.c',
)
