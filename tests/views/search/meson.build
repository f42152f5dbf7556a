unit_tests += [['views', 'search', files('test-search.c'), picture_support]]
