#include "jug-fuzz.h"

void
jug_fuzz_assert_one_line (const char *text)
{
  g_assert_true (g_utf8_validate (text, -1, NULL));
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      GUnicodeType type = g_unichar_type (g_utf8_get_char (at));

      if (type == G_UNICODE_CONTROL || type == G_UNICODE_LINE_SEPARATOR
          || type == G_UNICODE_PARAGRAPH_SEPARATOR)
        g_error ("Not one line: %s", g_strescape (text, NULL));
    }
}

void
jug_fuzz_assert_refusal (const GError *error)
{
  g_assert_nonnull (error);
  g_assert_cmpuint (error->domain, ==, JUG_ERROR);
  g_assert_cmpstr (error->message, !=, "");
  jug_fuzz_assert_one_line (error->message);
}
