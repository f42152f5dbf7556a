core_sources += files(
  'jug-course.c',
  'jug-fact.c',
  'jug-illustration.c',
  'jug-lesson-page.c',
  'jug-ways.c',
)
