/* What the harnesses share. Each is built twice: with libFuzzer by build-aux/fuzz, and with
 * test-seeds.c by the ordinary build. */
#pragma once

#include "support/jug-test.h"

#include <stdint.h>

/* Each harness defines this. It aborts if the parser breaks a promise on these bytes. */
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

/* Asserts that @text is valid UTF-8 with no line break or other control character. */
void jug_fuzz_assert_one_line (const char *text);

/* Asserts that @error is one of Decant's, and says something in one line. */
void jug_fuzz_assert_refusal (const GError *error);
