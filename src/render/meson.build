render_sources = files(
  'graph/jug-backdrop.c',
  'graph/jug-graph-view.c',
  'graph/jug-layers.c',
  'graph/jug-layout.c',
  'graph/jug-neighbourhood.c',
  'graph/jug-plane.c',
  'graph/jug-trail.c',
  'jug-canvas.c',
  'jug-fonts.c',
  'jug-legend.c',
  'jug-palette.c',
  'jug-picture.c',
  'jug-shapes.c',
  'jug-text.c',
  'jug-view.c',
  'jugs/jug-bench.c',
  'jugs/jug-jugs-view.c',
  'jugs/jug-pour.c',
  'jugs/jug-props.c',
)
render_needs = [explain, dependency('pangocairo', include_type: 'system')]

subdir('why-not')
subdir('euclid')
subdir('bezout')
subdir('clock')
subdir('map')
subdir('search')
subdir('export')

render = declare_dependency(
  link_with: static_library('render', render_sources, dependencies: render_needs),
  dependencies: render_needs,
)
