views_sources = files(
  'common/jug-amount-row.c',
  'common/jug-glass.c',
  'common/jug-marks.c',
  'common/jug-shelf.c',
  'jug-picture.c',
  'jug-spot.c',
  'jug-view.c',
)

foreach folder : ['jugs', 'why-not', 'graph', 'euclid', 'bezout', 'clock', 'map', 'search']
  subdir(folder)
endforeach

views = declare_dependency(
  link_with: static_library('views', views_sources, dependencies: [draw, explain]),
  dependencies: [draw, explain],
)
