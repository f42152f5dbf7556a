draw_needs = [gio, libm, dependency('pangocairo', include_type: 'system')]
draw = declare_dependency(
  link_with: static_library('draw',
    'jug-axis.c',
    'jug-canvas.c',
    'jug-caption.c',
    'jug-fonts.c',
    'jug-geometry.c',
    'jug-label.c',
    'jug-palette.c',
    'jug-shapes.c',
    'jug-text-table.c',
    'jug-text.c',
    include_directories: src_include,
    dependencies: draw_needs,
  ),
  include_directories: src_include,
  dependencies: draw_needs,
)
