/* Exact numbers: reading them as people type them, and printing them. */
#pragma once

#include <stdio.h> /* before gmp.h, which looks for it */

#include <glib.h>
#include <gmp.h>

#define JUG_MAX_TEXT 1000 /* characters in a puzzle or a field */

__extension__ typedef unsigned __int128 JugWide;
__extension__ typedef __int128 JugSignedWide;

#define JUG_ERROR (jug_error_quark ())
GQuark jug_error_quark (void);

typedef enum
{
  JUG_ERROR_INPUT,     /* the text cannot be read, or contradicts itself */
  JUG_ERROR_TOO_LARGE, /* past a stated limit */
  JUG_ERROR_DECLINED,  /* a method or view does not apply to this puzzle */
} JugError;

/* Sets @error and returns FALSE. */
gboolean jug_refuse (GError **error, JugError code, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Scoped GMP values: g_auto (JugInteger) n; mpz_init (n); */
typedef mpz_t JugInteger;
typedef mpq_t JugRational;
static inline void
jug_integer_clear (JugInteger *n)
{
  mpz_clear (*n);
}
static inline void
jug_rational_clear (JugRational *q)
{
  mpq_clear (*q);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (JugInteger, jug_integer_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (JugRational, jug_rational_clear)

void jug_integer_set_wide (mpz_t out, JugWide value);
JugWide jug_integer_get_wide (const mpz_t value);

guint64 jug_gcd (guint64 a, guint64 b);

/* Rewrites full-width and other scripts' digits, punctuation, spaces and arrows as lower-case
 * ASCII. Unlike NFKC it leaves ½ and ² alone, as folding them would change the number beside
 * them. @text is valid UTF-8. */
char *jug_text_fold (const char *text);

/* @text, which is valid UTF-8, made safe to quote in a message of one line. */
char *jug_text_quote (const char *text);

/* Reads one number of at least 0: "2", "2.5", "2,5", "5/2", "2 1/2" or "2½". Sets *@fraction, which
 * may be NULL, if it was written as a fraction, and otherwise leaves it alone. */
gboolean jug_number_parse (const char *text, mpq_t out, gboolean *fraction, GError **error);

/* Prints @count / @unit in lowest terms or, without @fraction, as a decimal, for which @unit must
 * divide a power of ten. The same in every locale. */
char *jug_number_to_string (const mpz_t count, JugWide unit, gboolean fraction);
