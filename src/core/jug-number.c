#include "core/jug-number.h"

#include <glib/gi18n-lib.h>

#define FRACTION_SLASH "⁄" /* U+2044, of typeset fractions */

GQuark
jug_error_quark (void)
{
  return g_quark_from_static_string ("jug-error-quark");
}

gboolean
jug_refuse (GError **error, JugError code, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (JUG_ERROR, (int) code, format, args));
  va_end (args);
  return FALSE;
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

/* Makes @c safe to quote in a message of one line. */
static gunichar
tame_character (gunichar c)
{
  /* The last three are the vertical tab, the next-line control and the invisible plus of 2½. */
  if (g_unichar_isspace (c) || c == '\v' || c == 0x85 || c == 0x2064)
    return ' ';
  return g_unichar_iscntrl (c) ? 0xFFFD : c;
}

static gunichar
fold_character (gunichar c)
{
  if (c >= 0xFF01 && c <= 0xFF5E) /* the full-width copy of ASCII */
    c -= 0xFEE0;
  if (c < 0x80)
    return g_ascii_tolower ((char) c);

  switch (c)
    {
    case U'−':
      return '-';
    case U'∕':
      return '/';
    case U'、': /* only ever between items, never in a number */
      return ';';
    case U'。':
      return '.';
    case U'《':
      return '<';
    case U'》':
      return '>';
    default:
      break;
    }

  switch (g_unichar_type (c))
    {
    case G_UNICODE_DECIMAL_NUMBER:
      return '0' + g_unichar_digit_value (c);
    case G_UNICODE_DASH_PUNCTUATION:
      return '-';
    case G_UNICODE_OPEN_PUNCTUATION:
      return '(';
    case G_UNICODE_CLOSE_PUNCTUATION:
      return ')';
    case G_UNICODE_INITIAL_PUNCTUATION:
    case G_UNICODE_FINAL_PUNCTUATION:
      return '"';
    default:
      return g_unichar_tolower (c);
    }
}

static gboolean
is_arrow (gunichar c)
{
  /* The last two are Wingdings, which word processors put in place of --> and ==>. */
  return c >= U'→'
         && g_utf8_strchr ("→⇒⇨⟶⟹➔➜➝➞➡⮕\uF0E0\uF0E8", -1, c) != NULL;
}

static gboolean
is_invisible (gunichar c)
{
  return g_unichar_type (c) == G_UNICODE_FORMAT || c == 0xFE0E || c == 0xFE0F; /* emoji styles */
}

char *
jug_text_fold (const char *text)
{
  GString *folded = g_string_new (NULL);

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      gunichar c = tame_character (g_utf8_get_char (text));

      if (is_arrow (c))
        g_string_append (folded, "->");
      else if (!is_invisible (c))
        g_string_append_unichar (folded, fold_character (c));
    }
  return g_string_free (folded, FALSE);
}

char *
jug_text_quote (const char *text)
{
  GString *shown = g_string_new (NULL);

  for (; *text != '\0'; text = g_utf8_next_char (text))
    g_string_append_unichar (shown, tame_character (g_utf8_get_char (text)));
  return g_strstrip (g_string_free (shown, FALSE));
}

/* Spells a closing ½ or the like as " 1⁄2", so that "2½" reads as a mixed number. */
static char *
spell_out (const char *text)
{
  g_autofree char *folded = g_strstrip (jug_text_fold (text));
  char *last = g_utf8_find_prev_char (folded, folded + strlen (folded));
  g_autofree char *parts = NULL;

  if (last != NULL && !g_ascii_isdigit (*last))
    parts = g_utf8_normalize (last, -1, G_NORMALIZE_NFKC);
  if (parts == NULL || strstr (parts, FRACTION_SLASH) == NULL)
    return g_steal_pointer (&folded);
  *last = '\0';
  return g_strstrip (g_strconcat (folded, " ", parts, NULL));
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
#define NOT_ONE_NUMBER _ ("“%s” is more than one number")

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
  char lead = *rest;
  gboolean mixed = g_ascii_isdigit (lead);
  gboolean typeset;
  gboolean proper;

  mpz_init (whole);
  if (mixed)
    {
      mpz_swap (whole, mpq_numref (out));
      rest = skip_spaces (read_digits (rest, mpq_numref (out)));
      if (*rest == '\0')
        return NOT_ONE_NUMBER;
    }
  typeset = g_str_has_prefix (rest, FRACTION_SLASH);
  if (*rest != '/' && !typeset)
    return NOT_A_NUMBER;
  rest = skip_spaces (g_utf8_next_char (rest));
  if (!g_ascii_isdigit (*rest) || *read_digits (rest, mpq_denref (out)) != '\0')
    return NOT_A_NUMBER;
  if (mpz_sgn (mpq_denref (out)) == 0)
    return _ ("“%s” divides by zero");

  /* "1 000/3" and "1 500/3" have spaces for thousands, and "21⁄2" is what copying makes of 2½. */
  proper = mpz_cmp (mpq_numref (out), mpq_denref (out)) < 0;
  if (mixed && (!proper || lead == '0'))
    return NOT_ONE_NUMBER;
  if (typeset && !proper && mpz_cmp_ui (mpq_numref (out), 10) > 0)
    return _ ("“%s” is ambiguous: put a space after the whole number, or type the / again");
  mpz_addmul (mpq_numref (out), whole, mpq_denref (out));
  return NULL;
}

/* Whether @text is digits and then only letters, as in "3 L" or "2.5升". */
static gboolean
has_unit (const char *text)
{
  const char *rest = text + strspn (text, "0123456789.,/ ");

  return g_ascii_isdigit (*text) && g_unichar_isalpha (g_utf8_get_char (rest))
         && strpbrk (rest, "0123456789") == NULL;
}

static const char *
read_number (const char *text, mpq_t out)
{
  const char *rest = read_digits (text, mpq_numref (out));

  mpz_set_ui (mpq_denref (out), 1);
  if (*text == '-' && strpbrk (text, "0123456789") != NULL)
    return _ ("“%s” is negative");
  if (has_unit (text))
    return _ ("“%s” is not a number: leave out the unit");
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
    return jug_refuse (error, JUG_ERROR_TOO_LARGE, _ ("longer than %d characters"), JUG_MAX_TEXT);

  plain = spell_out (text);
  if (*plain == '\0')
    return jug_refuse (error, JUG_ERROR_INPUT, _ ("a number is needed"));

  complaint = read_number (plain + (*plain == '+'), out);
  if (complaint != NULL)
    {
      shown = jug_text_quote (text);
      return jug_refuse (error, JUG_ERROR_INPUT, complaint, shown);
    }

  mpq_canonicalize (out);
  if (fraction != NULL && (strchr (plain, '/') != NULL || strstr (plain, FRACTION_SLASH) != NULL))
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
