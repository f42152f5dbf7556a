/* The shortest real x on a slice of the plane Σ x[j]·capacity[j] = target: a linear program, solved
 * by the dual simplex method in exact integers, so that the bounds it gives are proofs.
 *
 * A jug's share of the length is convex in its coefficient, in three straight pieces. Each jug is
 * charged along the line of one piece, which is never above its true share.
 *
 * A slice of dimension k has k columns, each a jug pinned at the end of its piece. Rows 0 to k − 1
 * are gauges: linear forms in x that are all whole numbers exactly when x is whole. The rows from k
 * up are the other jugs, and the last is the length. A row's entry k is its value, and its entry c
 * is how fast it changes with column c; all are over one denominator. */
#pragma once

#include "core/jug-puzzle.h"

/* A share, less its value at @low. The first piece falls and the last rises. Over its capacity, no
 * jug's last slope is less than the largest jug's. */
typedef struct
{
  int low; /* the middle piece runs from here to the next whole number */
  mpz_t slope[3];
  mpz_t bend[2]; /* the differences of the slopes */
} JugPieces;

typedef struct
{
  guint n_jugs; /* those above capacity 0 */
  guint dimension;
  const JugPieces *pieces; /* by jug */
  guint row_jug[JUG_MAX_JUGS];
  guint column_jug[JUG_MAX_JUGS];
  int piece[JUG_MAX_JUGS]; /* by jug: 0, 1 or 2, from the left */
  int pin[JUG_MAX_JUGS];   /* by jug: its value while it is a column */
  mpz_t entry[JUG_MAX_JUGS + 1][JUG_MAX_JUGS];
  mpz_t denominator; /* above 0 */
  mpz_t scratch[3];
} JugTableau;

void jug_tableau_init (JugTableau *self, guint n_jugs);
void jug_tableau_clear (JugTableau *self);
void jug_tableau_copy (JugTableau *self, const JugTableau *other);

/* The whole plane for a target of the capacities' gcd, with no length yet. */
void jug_tableau_set_plane (JugTableau *self, const JugPuzzle *puzzle);

/* Moves a fresh plane to a target of @gcds times the gcd, gives it the length @base plus @pieces,
 * which it borrows, and finds its shortest point. This and the next call return FALSE, leaving a
 * tableau of no further use, once every point is proved to be longer than @limit. */
gboolean jug_tableau_start (JugTableau *self, gint64 gcds, const JugPieces *pieces,
                            const mpz_t base, const mpz_t limit);

/* Cuts down to the slice where the last gauge is @value, and finds its shortest point. */
gboolean jug_tableau_slice (JugTableau *self, const mpz_t value, const mpz_t limit);

/* @limit less the least length: rounded, but with the right sign. */
double jug_tableau_get_slack (JugTableau *self, const mpz_t limit);

/* Roughly how far @column can move, one way or the other, before the length rises by @slack. */
double jug_tableau_get_reach (JugTableau *self, guint column, double slack);

/* The one point of a slice of dimension 0, and its length. Returns FALSE, with only the length, if
 * Σ|x| is 2^62 or more. */
gboolean jug_tableau_get_point (JugTableau *self, gint64 x[JUG_MAX_JUGS], mpz_t length);
