export_sources += files(
  'jug-publish.c',
  'jug-web-art.c',
  'jug-web-board.c',
  'jug-web-page.c',
  'jug-web-picture.c',
  'jug-web-pool.c',
  'jug-web-table.c',
  'jug-web-words.c',
)

export_sources += gnome.compile_resources('jug-web-resource', 'web.gresource.xml',
  source_dir: meson.project_source_root() / 'data' / 'web',
  c_name: 'jug_web',
)
