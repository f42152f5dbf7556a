views_sources += files(
  'jug-euclid-view.c',
  'jug-lesson-words.c',
  'jug-lesson.c',
  'jug-sheet.c',
  'jug-tiling.c',
  'jug-working.c',
)
