unit_tests += [['web', 'web-publish', files('test-publish.c'), export]]

# Selenium is a module of the system's Python, which need not be the first on PATH.
test('web-page', find_program('env'),
  args: ['/usr/bin/python3', files('test_page.py')],
  depends: decant_cli,
  suite: 'web',
  env: {
    'DECANT_CLI': decant_cli.full_path(),
    'G_DEBUG': 'fatal-warnings',
    'G_SLICE': 'always-malloc',
    'LANGUAGE': '',
    'LC_ALL': 'C.UTF-8',
    'MALLOC_PERTURB_': '0', # or each of the browser's processes pays for it
    'PYTHONDONTWRITEBYTECODE': '1',
  },
  timeout: 600,
)

benchmark('publish',
  executable('bench-publish', 'bench-publish.c', dependencies: export, build_by_default: false),
  env: test_env,
  timeout: 600,
  verbose: true,
)
