render_sources += files(
  'jug-csv.c',
  'jug-dot.c',
  'jug-export.c',
  'jug-figure.c',
  'jug-output.c',
  'jug-paper.c',
)
