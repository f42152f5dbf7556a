decant_cli = executable('decant-cli',
  files(
    'jug-command-explain.c',
    'jug-command-explore.c',
    'jug-command-export.c',
    'jug-command-solve.c',
    'jug-command-worksheet.c',
    'jug-command.c',
    'jug-print.c',
    'main.c',
  ),
  dependencies: render,
  install: true,
)
