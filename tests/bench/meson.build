# Optimised whatever the build type, so that it is never an easy mark.
baseline = executable('baseline', 'baseline.c',
  override_options: ['optimization=2'],
  build_by_default: false,
)

benchmark('solve',
  executable('bench-solve', 'bench-solve.c', dependencies: support, build_by_default: false),
  args: [decant_cli, baseline],
  env: test_env,
  timeout: 600,
  verbose: true,
)
