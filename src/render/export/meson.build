render_sources += files(
  'jug-answer.c',
  'jug-blank-grid.c',
  'jug-csv.c',
  'jug-dot.c',
  'jug-export.c',
  'jug-figure.c',
  'jug-gif.c',
  'jug-inks.c',
  'jug-output.c',
  'jug-page.c',
  'jug-paper.c',
  'jug-question.c',
  'jug-steps.c',
  'jug-worksheet.c',
)
render_needs += dependency('cgif', include_type: 'system')
