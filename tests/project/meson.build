python = find_program('python3')
project_env = {
  'BUILD_DIR': meson.project_build_root(),
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'PYTHONDONTWRITEBYTECODE': '1',
  'PYTHONPATH': po_dir,
}

test('layers', python, args: files('test_layers.py'), suite: 'project', env: project_env)

test('installed-files', python,
  args: files('test_installed_files.py'),
  depends: [catalogues, desktop_files, decant, decant_cli],
  suite: 'project',
  env: project_env,
  timeout: 300,
)

test('translation-tools', python,
  args: [files('test_translations.py'), 'Tools'],
  suite: 'project',
  env: project_env,
  timeout: 300,
)

test('translations', python,
  args: [files('test_translations.py'), 'Catalogues'],
  suite: 'project',
  env: project_env,
  timeout: 300,
)
