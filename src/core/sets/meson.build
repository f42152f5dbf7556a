core_sources += files(
  'jug-file.c',
  'jug-library.c',
  'jug-random.c',
  'jug-set-line.c',
  'jug-set-properties.c',
  'jug-set.c',
)

core_sources += gnome.compile_resources('jug-library-resource', 'library.gresource.xml',
  source_dir: meson.project_source_root() / 'data',
  c_name: 'jug_library',
)
