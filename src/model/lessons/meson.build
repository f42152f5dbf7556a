model_sources += files(
  'jug-facts.c',
  'jug-lessons.c',
  'jug-tutor.c',
)

model_sources += gnome.compile_resources('jug-lessons-resource', 'lessons.gresource.xml',
  source_dir: meson.project_source_root() / 'data',
  c_name: 'jug_lessons',
)
