unit_tests += [['views', 'graph', files('test-graph.c'), picture_support]]
