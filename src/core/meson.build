core_sources = files(
  'jug-draft.c',
  'jug-ledger.c',
  'jug-list.c',
  'jug-locale.c',
  'jug-move.c',
  'jug-notation.c',
  'jug-number.c',
  'jug-outcome.c',
  'jug-phrase.c',
  'jug-puzzle.c',
  'jug-scene.c',
  'jug-solution.c',
  'jug-unit.c',
)

subdir('arithmetic')
subdir('search')
subdir('solve')
subdir('sets')
subdir('lessons')
subdir('play')
subdir('homework')
subdir('analysis')

core_needs = [gio, gmp, libm]
core = declare_dependency(
  link_with: static_library('core', core_sources,
    include_directories: src_include,
    dependencies: core_needs,
    c_args: '-DJUG_LOCALE_DIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  ),
  include_directories: src_include,
  dependencies: core_needs,
)
