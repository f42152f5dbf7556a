explain_sources = files(
  'jug-euclid-words.c',
  'jug-verdict-words.c',
  'jug-words.c',
)

subdir('play')

explain = declare_dependency(
  link_with: static_library('explain', explain_sources, dependencies: core),
  dependencies: core,
)
