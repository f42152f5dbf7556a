foreach name : ['number', 'notation', 'set', 'written', 'marking']
  harness = files('fuzz-@0@.c'.format(name), 'jug-fuzz.c')
  seeds = declare_dependency(compile_args: '-DJUG_HARNESS="@0@"'.format(name))
  unit_tests += [['fuzz', name + '-seeds', [harness, files('test-seeds.c')], [explain, seeds]]]

  # Only in the build that build-aux/fuzz sets up.
  if '-fsanitize=fuzzer-no-link' in get_option('c_args')
    executable('fuzz-' + name, harness,
      dependencies: [support, explain],
      link_args: '-fsanitize=fuzzer',
    )
  endif
endforeach

# A sanitizer reserves terabytes of address space, so it cannot start under a limit.
if get_option('b_sanitize') == 'none'
  unit_tests += [['fuzz', 'limits', [files('test-limits.c'), cli_path], []]]
endif
