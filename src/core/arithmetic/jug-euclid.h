/* Extended Euclid, kept as data so that it can be shown as well as used. */
#pragma once

#include "core/jug-puzzle.h"

/* Fibonacci neighbours below 2^63 need the most. */
#define JUG_MAX_EUCLID_ROWS 96

/* remainder = x·a + y·b. From the third row on, the remainder two rows up is @quotient times the
 * one above, plus this one. */
typedef struct
{
  JugAmount quotient; /* 0 in the first two rows */
  JugAmount remainder;
  gint64 x;
  gint64 y;
} JugEuclidRow;

/* The first two rows hold @a and @b, the larger first. The last has remainder 0, and the one
 * before it the gcd. */
typedef struct
{
  JugAmount a;
  JugAmount b;
  guint n_rows;
  JugEuclidRow row[JUG_MAX_EUCLID_ROWS];
} JugEuclid;

/* @a and @b are below 2^63; either may be 0. */
void jug_euclid_init (JugEuclid *self, JugAmount a, JugAmount b);

/* The table that folds @jug, from 1, into the gcd: a is the gcd of the capacities before it, and b
 * is its own. */
void jug_euclid_init_fold (JugEuclid *self, const JugPuzzle *puzzle, guint jug);

static inline const JugEuclidRow *
jug_euclid_get_gcd_row (const JugEuclid *self)
{
  return &self->row[self->n_rows - 2];
}

/* Back-substitution as far as row @index: gcd = @times[0]·(its remainder) + @times[1]·(the next
 * row's). It runs from the gcd's row, where @times is 1 and 0, up to row 0. */
void jug_euclid_substitute (const JugEuclid *self, guint index, gint64 times[2]);

/* Finds the least k ≥ 0 with k·@step ≡ @residue (mod @modulus), for @modulus > 0. A @residue of 1
 * gives the inverse of @step. Returns FALSE if there is none. */
gboolean jug_divide_modulo (JugAmount residue, JugAmount step, JugAmount modulus, JugAmount *k);

/* One coefficient a jug, of any size: g_auto (JugCoefficients) x; jug_coefficients_init (&x); */
typedef struct
{
  mpz_t times[JUG_MAX_JUGS];
} JugCoefficients;

void jug_coefficients_init (JugCoefficients *self);
void jug_coefficients_clear (JugCoefficients *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (JugCoefficients, jug_coefficients_clear)

/* Writes @amount as a combination of the first @n_jugs capacities: the identity for their gcd that
 * the folded tables give, scaled up. Returns FALSE if that gcd does not divide @amount. */
gboolean jug_euclid_combine (const JugPuzzle *puzzle, guint n_jugs, JugAmount amount,
                             JugCoefficients *out);
