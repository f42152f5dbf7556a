unit_tests += [['core', 'marking', files('test-marking.c'), explain]]
