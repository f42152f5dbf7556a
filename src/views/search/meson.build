views_sources += files(
  'jug-search-tab.c',
  'jug-search-table.c',
  'jug-search-tree.c',
  'jug-tree-layout.c',
)
