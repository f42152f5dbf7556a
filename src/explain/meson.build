explain_sources = files(
  'jug-alternatives-words.c',
  'jug-equation.c',
  'jug-euclid-words.c',
  'jug-verdict-words.c',
  'jug-words.c',
)

subdir('play')
subdir('pictures')

explain = declare_dependency(
  link_with: static_library('explain', explain_sources, dependencies: core),
  dependencies: core,
)
