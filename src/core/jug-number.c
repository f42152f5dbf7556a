#include "core/jug-number.h"

#include <glib/gi18n-lib.h>

GQuark
jug_error_quark (void)
{
  return g_quark_from_static_string ("jug-error-quark");
}

void
jug_integer_set_wide (mpz_t out, JugWide value)
{
  mpz_import (out, 1, 1, sizeof value, 0, 0, &value);
}

JugWide
jug_integer_get_wide (const mpz_t value)
{
  return (JugWide) mpz_getlimbn (value, 1) << 64 | mpz_getlimbn (value, 0);
}

guint64
jug_gcd (guint64 a, guint64 b)
{
  while (b != 0)
    {
      guint64 rest = a % b;

      a = b;
      b = rest;
    }
  return a;
}

static gunichar
fold_character (gunichar c)
{
  if (g_unichar_isdigit (c))
    return '0' + g_unichar_digit_value (c);
  if (g_unichar_isspace (c))
    return ' ';
  if (c >= 0xFF01 && c <= 0xFF5E) /* the full-width copy of ASCII */
    return g_unichar_tolower (c - 0xFEE0);
  if (c == U'−' || g_unichar_type (c) == G_UNICODE_DASH_PUNCTUATION)
    return '-';
  if (c == U'⁄' || c == U'∕')
    return '/';
  if (c == U'、')
    return ',';
  if (c == U'。')
    return '.';
  return g_unichar_tolower (c);
}

char *
jug_text_fold (const char *text)
{
  GString *folded = g_string_new (NULL);

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      gunichar c = g_utf8_get_char (text);

      if (c == U'→' || c == U'⇒' || c == U'⟶' || c == U'➔')
        g_string_append (folded, "->");
      else if (g_unichar_type (c) != G_UNICODE_FORMAT)
        g_string_append_unichar (folded, fold_character (c));
    }
  return g_string_free (folded, FALSE);
}

/* Spells a closing ½ or the like as " 1/2", so that "2½" reads as a mixed number. */
static char *
spell_out (const char *text)
{
  g_autofree char *folded = g_strstrip (jug_text_fold (text));
  char *last = g_utf8_find_prev_char (folded, folded + strlen (folded));
  g_autofree char *parts = last != NULL ? g_utf8_normalize (last, -1, G_NORMALIZE_NFKC) : NULL;
  g_autofree char *plain = NULL;

  if (parts == NULL || strstr (parts, "⁄") == NULL)
    return g_steal_pointer (&folded);
  *last = '\0';
  plain = jug_text_fold (parts);
  return g_strstrip (g_strconcat (folded, " ", plain, NULL));
}

static const char *
read_digits (const char *text, mpz_t out)
{
  gsize length = strspn (text, "0123456789");
  g_autofree char *digits = g_strndup (text, length);

  mpz_set_str (out, length > 0 ? digits : "0", 10);
  return text + length;
}

static const char *
skip_spaces (const char *text)
{
  return text + strspn (text, " ");
}

/* The readers below return a complaint with one %s for the text, or NULL on success. */
#define NOT_A_NUMBER _ ("“%s” is not a number")

static const char *
read_decimal (const char *text, const char *mark, mpq_t out)
{
  g_auto (JugInteger) tail;
  const char *end;
  gsize places;

  mpz_init (tail);
  end = read_digits (mark + 1, tail);
  places = end - mark - 1;
  if (*mark == ',' && places == 3 && mark > text && *text != '0')
    return _ ("“%s” is ambiguous: leave out the comma for thousands, or use a point for decimals");
  if (*end != '\0' || (places == 0 && mark == text))
    return NOT_A_NUMBER;
  mpz_ui_pow_ui (mpq_denref (out), 10, places);
  mpz_mul (mpq_numref (out), mpq_numref (out), mpq_denref (out));
  mpz_add (mpq_numref (out), mpq_numref (out), tail);
  return NULL;
}

/* @rest follows the digits already in @out, which are the numerator or else the whole part. */
static const char *
read_fraction (const char *rest, mpq_t out)
{
  g_auto (JugInteger) whole;

  mpz_init (whole);
  if (g_ascii_isdigit (*rest))
    {
      mpz_swap (whole, mpq_numref (out));
      rest = skip_spaces (read_digits (rest, mpq_numref (out)));
      if (*rest == '\0')
        return _ ("“%s” is more than one number");
    }
  if (*rest != '/' || !g_ascii_isdigit (*skip_spaces (rest + 1))
      || *read_digits (skip_spaces (rest + 1), mpq_denref (out)) != '\0')
    return NOT_A_NUMBER;
  if (mpz_sgn (mpq_denref (out)) == 0)
    return _ ("“%s” divides by zero");
  mpz_addmul (mpq_numref (out), whole, mpq_denref (out));
  return NULL;
}

static const char *
read_number (const char *text, mpq_t out)
{
  const char *rest = read_digits (text, mpq_numref (out));

  mpz_set_ui (mpq_denref (out), 1);
  if (*text == '-' && strpbrk (text, "0123456789") != NULL)
    return _ ("“%s” is negative");
  if (*rest == '.' || *rest == ',')
    return read_decimal (text, rest, out);
  if (rest == text)
    return NOT_A_NUMBER;
  return *rest == '\0' ? NULL : read_fraction (skip_spaces (rest), out);
}

gboolean
jug_number_parse (const char *text, mpq_t out, gboolean *fraction, GError **error)
{
  g_autofree char *plain = NULL;
  g_autofree char *shown = NULL;
  const char *complaint;

  if (g_utf8_strlen (text, -1) > JUG_MAX_TEXT)
    {
      g_set_error (error, JUG_ERROR, JUG_ERROR_TOO_LARGE, _ ("longer than %d characters"),
                   JUG_MAX_TEXT);
      return FALSE;
    }

  plain = spell_out (text);
  if (*plain == '\0')
    {
      g_set_error_literal (error, JUG_ERROR, JUG_ERROR_INPUT, _ ("a number is needed"));
      return FALSE;
    }

  complaint = read_number (plain + (*plain == '+'), out);
  if (complaint != NULL)
    {
      shown = g_strdelimit (g_strstrip (g_strdup (text)), "\r\n\t", ' ');
      g_set_error (error, JUG_ERROR, JUG_ERROR_INPUT, complaint, shown);
      return FALSE;
    }

  mpq_canonicalize (out);
  if (fraction != NULL && strchr (plain, '/') != NULL)
    *fraction = TRUE;
  return TRUE;
}

char *
jug_number_to_string (const mpz_t count, JugWide unit, gboolean fraction)
{
  g_auto (JugRational) value;
  GString *text;
  gsize room;

  mpq_init (value);
  mpz_set (mpq_numref (value), count);
  jug_integer_set_wide (mpq_denref (value), unit);
  mpq_canonicalize (value);
  room = mpz_sizeinbase (mpq_numref (value), 10) + mpz_sizeinbase (mpq_denref (value), 10) + 3;
  if (fraction || mpz_cmp_ui (mpq_denref (value), 1) == 0)
    return mpq_get_str (g_malloc (room), 10, value);

  /* Long division, which ends because the denominator divides a power of ten. */
  text = g_string_new (mpq_sgn (value) < 0 ? "-" : "");
  mpq_abs (value, value);
  g_auto (JugInteger) digit;
  g_autofree char *whole = g_malloc (room);

  mpz_init (digit);
  mpz_tdiv_qr (digit, mpq_numref (value), mpq_numref (value), mpq_denref (value));
  g_string_append_printf (text, "%s.", mpz_get_str (whole, 10, digit));
  for (guint place = 0; place < 8 * sizeof unit && mpz_sgn (mpq_numref (value)) != 0; place++)
    {
      mpz_mul_ui (mpq_numref (value), mpq_numref (value), 10);
      mpz_tdiv_qr (digit, mpq_numref (value), mpq_numref (value), mpq_denref (value));
      g_string_append_c (text, (char) ('0' + mpz_get_ui (digit)));
    }
  return g_string_free (text, FALSE);
}
