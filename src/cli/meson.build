decant_cli = executable('decant-cli',
  files(
    'jug-command-explain.c',
    'jug-command-explore.c',
    'jug-command-solve.c',
    'jug-command.c',
    'jug-print.c',
    'main.c',
  ),
  dependencies: explain,
  install: true,
)
