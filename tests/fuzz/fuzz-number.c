/* One-number fields: folding changes no meaning, the value is the one strtod () sees, and it prints
 * and reads back the same. */
#include "jug-fuzz.h"

#include <math.h>

static void
assert_reads_as (const char *text, const mpq_t expected)
{
  g_autoptr (GError) error = NULL;
  g_auto (JugRational) value;

  mpq_init (value);
  jug_number_parse (text, value, NULL, &error);
  g_assert_no_error (error);
  g_assert_true (mpq_equal (value, expected));
}

/* A second, lax reader: the text is a decimal, a fraction or a mixed number, by how many runs of
 * digits it has once ½ is 1⁄2. */
static double
estimate (const char *folded, gboolean fraction)
{
  g_autoptr (GString) spaced = g_string_new (NULL);
  double part[3] = { 0 };
  guint count = 0;

  for (const char *at = folded; *at != '\0'; at = g_utf8_next_char (at))
    {
      g_autofree char *plain = g_utf8_normalize (at, g_utf8_next_char (at) - at, G_NORMALIZE_NFKC);

      g_string_append_printf (spaced, "%s%s", strstr (plain, "⁄") != NULL ? " " : "", plain);
    }
  g_strcanon (g_strdelimit (spaced->str, ",", '.'), fraction ? "0123456789" : "0123456789.", ' ');
  for (char *at = g_strstrip (spaced->str); *at != '\0' && count < (fraction ? 3 : 1); count++)
    part[count] = g_ascii_strtod (at, &at);
  return count == 3 ? part[0] + part[1] / part[2] : count == 2 ? part[0] / part[1] : part[0];
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = g_utf8_make_valid ((const char *) data, (gssize) size);
  g_autofree char *folded = jug_text_fold (text);
  g_autofree char *twice = jug_text_fold (folded);
  g_autoptr (GError) error = NULL;
  g_auto (JugRational) value;
  gboolean fraction = FALSE;

  mpq_init (value);
  jug_fuzz_assert_one_line (folded);
  g_assert_cmpstr (twice, ==, folded);
  if (!jug_number_parse (text, value, &fraction, &error))
    {
      jug_fuzz_assert_refusal (error);
      return 0;
    }

  g_assert_cmpint (mpq_sgn (value), >=, 0);
  assert_reads_as (folded, value);
  if (size < 100)
    g_assert_cmpfloat (fabs (estimate (folded, fraction) - mpq_get_d (value)), <=,
                       1e-12 * mpq_get_d (value));
  if (size < JUG_MAX_TEXT / 2 && mpz_sizeinbase (mpq_denref (value), 2) <= 8 * sizeof (JugWide))
    {
      g_autofree char *printed = jug_number_to_string (
          mpq_numref (value), jug_integer_get_wide (mpq_denref (value)), fraction);

      assert_reads_as (printed, value);
    }
  return 0;
}
