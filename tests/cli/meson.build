# The tests run the real program, so building them builds it.
cli_path = custom_target('cli-path',
  input: decant_cli,
  output: 'jug-cli-path.h',
  command: ['printf', '#define JUG_CLI_PATH "%s"', decant_cli.full_path()],
  capture: true,
)

unit_tests += [['cli', 'commands', [files('test-commands.c'), cli_path], [json, export_support]]]
unit_tests += [['cli', 'targets', [files('test-targets.c'), cli_path], []]]
unit_tests += [['cli', 'mark', [files('test-mark.c'), cli_path], export_support]]
