export_sources = files(
  'jug-answer-key.c',
  'jug-blank-grid.c',
  'jug-blank-table.c',
  'jug-csv.c',
  'jug-dot-layout.c',
  'jug-dot.c',
  'jug-export.c',
  'jug-figure.c',
  'jug-gif-palette.c',
  'jug-gif.c',
  'jug-mark-table.c',
  'jug-move-table.c',
  'jug-output.c',
  'jug-page-figure.c',
  'jug-page.c',
  'jug-paper-size.c',
  'jug-paragraph.c',
  'jug-printout.c',
  'jug-question.c',
  'jug-room.c',
  'jug-steps.c',
  'jug-trace-table.c',
  'jug-worksheet.c',
  'jug-xlsx.c',
  'jug-zip.c',
)

subdir('web')

export_needs = [views, json, dependency('cgif', include_type: 'system')]
export = declare_dependency(
  link_with: static_library('export', export_sources, dependencies: export_needs),
  dependencies: export_needs,
)
