foreach name : ['alternatives', 'best-solutions', 'estimate', 'generators', 'solve', 'space', 'targets']
  unit_tests += [['core', name, files('test-@0@.c'.format(name), 'jug-reference.c'), []]]
endforeach

# The linker hands these calls to the test, which adds rules that core has never heard of.
wrapped = []
foreach name : ['list_moves', 'move_apply', 'move_get_cost', 'puzzle_get_features', 'puzzle_is_goal']
  wrapped += '-Wl,--wrap=jug_' + name
endforeach
unit_tests += [
  ['core', 'gates', files('test-gates.c', 'jug-reference.c'), declare_dependency(link_args: wrapped)],
]
