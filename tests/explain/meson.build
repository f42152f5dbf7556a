unit_tests += [['explain', 'verdict-words', files('test-verdict-words.c'), explain]]
