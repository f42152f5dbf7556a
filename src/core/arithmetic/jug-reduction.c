/* The reduction of Lenstra, Lenstra and Lovász, with the shortest row last. */
#include "core/arithmetic/jug-reduction.h"

#include <math.h>

#define LOVASZ 0.8
#define NOISE 1e-20 /* the square of a relative change that rounding could explain */
#define MAX_STEPS 5000
#define MAX_CHORDS JUG_MAX_JUGS
#define MAX_SPANS (JUG_MAX_JUGS + MAX_CHORDS)

/* A gauge's length is how much it changes along a few spans of the body: first the edges, which are
 * the tableau's columns, and then any chords. */
typedef struct
{
  JugTableau *tableau;
  int k;
  int n_chords;
  mpz_t chord[JUG_MAX_JUGS][MAX_CHORDS];     /* by gauge */
  double scale[MAX_SPANS];                   /* what each span's entries are multiplied by */
  double upright[JUG_MAX_JUGS][MAX_SPANS];   /* each row less its shadows on the later ones */
  double shadow[JUG_MAX_JUGS][JUG_MAX_JUGS]; /* how many of each were taken away */
  double square[JUG_MAX_JUGS];               /* the squares of the upright lengths */
} Reduction;

/* Past the spans comes the gauge's value, which row operations must carry along. */
static mpz_ptr
get_entry (Reduction *self, int row, int span)
{
  if (span < self->k)
    return self->tableau->entry[row][span];
  if (span < self->k + self->n_chords)
    return self->chord[row][span - self->k];
  return self->tableau->entry[row][self->k];
}

static double
dot (const double *a, const double *b, int count)
{
  double sum = 0;

  for (int i = 0; i < count; i++)
    sum += a[i] * b[i];
  return sum;
}

/* Makes @row upright, and subtracts from it whole multiples of later rows, the nearest first.
 * Returns FALSE if it changed too much for the rounded figures to be trusted. */
static gboolean
shorten (Reduction *self, int row)
{
  mpz_ptr times = self->tableau->scratch[0];
  double *upright = self->upright[row];
  double *shadow = self->shadow[row];
  gboolean trusted = TRUE;
  double square;
  int spans = self->k + self->n_chords;
  int k = self->k;

  for (int c = 0; c < spans; c++)
    upright[c] = mpz_get_d (get_entry (self, row, c)) * self->scale[c];
  square = dot (upright, upright, spans);
  for (int later = k - 1; later > row; later--)
    {
      shadow[later] = dot (upright, self->upright[later], spans) / self->square[later];
      for (int c = 0; c < spans; c++)
        upright[c] -= shadow[later] * self->upright[later][c];
    }
  self->square[row] = fmax (dot (upright, upright, spans), square * NOISE * NOISE);

  for (int later = row + 1; later < k; later++)
    {
      double whole = shadow[later];

      if (fabs (whole) <= 0.51 || whole * whole * self->square[later] < square * NOISE)
        continue;
      whole = round (whole);
      mpz_set_d (times, whole);
      for (int c = 0; c <= spans; c++)
        mpz_submul (get_entry (self, row, c), times, get_entry (self, later, c));
      shadow[later] -= whole;
      for (int after = later + 1; after < k; after++)
        shadow[after] -= whole * self->shadow[later][after];
      trusted &= fabs (whole) < 1e4;
    }
  return trusted;
}

static gboolean
reduce (Reduction *self)
{
  gboolean changed = FALSE;
  int row = self->k - 1;

  for (guint step = 0; row >= 0 && step < MAX_STEPS; step++)
    {
      int next = row + 1;

      if (!shorten (self, row))
        continue;
      if (next == self->k
          || self->square[row] >= (LOVASZ - pow (self->shadow[row][next], 2)) * self->square[next])
        {
          row--;
          continue;
        }
      for (int c = 0; c <= self->k + self->n_chords; c++)
        mpz_swap (get_entry (self, row, c), get_entry (self, next, c));
      changed |= next == self->k - 1;
      row = next;
    }
  return changed;
}

void
jug_reduce_evenly (JugTableau *tableau)
{
  Reduction self = { .tableau = tableau, .k = (int) tableau->dimension };

  for (int c = 0; c < self.k; c++)
    self.scale[c] = 1;
  reduce (&self);
}

static void
init_from_edges (Reduction *self, JugTableau *tableau, const mpz_t limit)
{
  double slack = jug_tableau_get_slack (tableau, limit) + 0.01; /* so that no edge has length 0 */

  self->tableau = tableau;
  self->k = (int) tableau->dimension;
  self->n_chords = 0;
  for (int c = 0; c < self->k; c++)
    self->scale[c] = jug_tableau_get_reach (tableau, c, slack);
}

gboolean
jug_reduce_by_edges (JugTableau *tableau, const mpz_t limit)
{
  Reduction self;

  if (tableau->dimension == 1)
    return FALSE;
  init_from_edges (&self, tableau, limit);
  return reduce (&self);
}

/* Adds the chord from the shortest point to that of the farthest slice that still meets the body,
 * trying 4, 16, 64… values of the last gauge away. Returns FALSE if even the first is too far. */
static gboolean
add_chord (Reduction *self, const mpz_t limit, JugTableau *spare)
{
  JugTableau *tableau = self->tableau;
  g_auto (JugInteger) distance;
  g_auto (JugInteger) value;
  gboolean found = FALSE;
  int k = self->k;

  mpz_init_set_ui (distance, 4);
  mpz_init (value);
  for (int side = 0; side < 2;)
    {
      mpz_fdiv_q (value, tableau->entry[k - 1][k], tableau->denominator);
      mpz_add (value, value, distance);
      jug_tableau_copy (spare, tableau);
      if (!jug_tableau_slice (spare, value, limit))
        {
          mpz_neg (distance, distance);
          side++;
          continue;
        }

      mpz_mul (value, value, spare->denominator);
      for (int row = 0; row < k; row++)
        {
          mpz_ptr change = self->chord[row][self->n_chords];

          mpz_mul (change, row < k - 1 ? spare->entry[row][k - 1] : value, tableau->denominator);
          mpz_submul (change, tableau->entry[row][k], spare->denominator);
        }
      self->scale[k + self->n_chords] = 1 / mpz_get_d (spare->denominator);
      mpz_mul_2exp (distance, distance, 2);
      found = TRUE;
    }
  self->n_chords += found;
  return found;
}

gboolean
jug_reduce_by_chords (JugTableau *tableau, const mpz_t limit, JugTableau *spare)
{
  gboolean changed = FALSE;
  Reduction self;

  init_from_edges (&self, tableau, limit);
  for (int i = 0; i < self.k * MAX_CHORDS; i++)
    mpz_init (self.chord[i / MAX_CHORDS][i % MAX_CHORDS]);
  while (self.n_chords < MAX_CHORDS && add_chord (&self, limit, spare) && reduce (&self))
    changed = TRUE;
  for (int i = 0; i < self.k * MAX_CHORDS; i++)
    mpz_clear (self.chord[i / MAX_CHORDS][i % MAX_CHORDS]);
  return changed;
}
