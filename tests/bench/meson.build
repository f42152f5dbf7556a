benchmark('solve',
  executable('bench-solve', 'bench-solve.c', dependencies: support, build_by_default: false),
  args: [decant_cli],
  env: test_env,
  timeout: 600,
  verbose: true,
)
