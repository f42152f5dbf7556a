ui_include = include_directories('.')
ui_resources = gnome.compile_resources('decant-resources', 'decant.gresource.xml',
  source_dir: ['.', '../data/icons'],
  c_name: 'decant',
  extra_args: '--manual-register',
)
