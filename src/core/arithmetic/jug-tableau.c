#include "core/arithmetic/jug-tableau.h"

#include "core/arithmetic/jug-plan.h"

#include <math.h>

/* Whether the jug's piece has an end in @direction, and where. */
static gboolean
find_end (const JugTableau *self, guint jug, int direction, int *end)
{
  int next = self->piece[jug] + direction;

  *end = self->pieces[jug].low + MIN (self->piece[jug], next);
  return next >= 0 && next <= 2;
}

/* How much the slope changes at that end. */
static mpz_srcptr
get_bend (const JugTableau *self, guint jug, int direction)
{
  return self->pieces[jug].bend[self->piece[jug] - (direction < 0)];
}

static void
add_multiple (mpz_t sum, const mpz_t term, int times)
{
  if (times > 0)
    mpz_addmul_ui (sum, term, times);
  else if (times < 0)
    mpz_submul_ui (sum, term, -times);
}

static void
for_each_number (JugTableau *self, void (*function) (mpz_ptr))
{
  for (guint r = 0; r <= self->n_jugs; r++)
    for (guint c = 0; c < self->n_jugs; c++)
      function (self->entry[r][c]);
  for (guint i = 0; i < G_N_ELEMENTS (self->scratch); i++)
    function (self->scratch[i]);
  function (self->denominator);
}

void
jug_tableau_init (JugTableau *self, guint n_jugs)
{
  self->n_jugs = n_jugs;
  for_each_number (self, mpz_init);
}

void
jug_tableau_clear (JugTableau *self)
{
  for_each_number (self, mpz_clear);
}

void
jug_tableau_copy (JugTableau *self, const JugTableau *other)
{
  memcpy (self, other, offsetof (JugTableau, entry));
  mpz_set (self->denominator, other->denominator);
  for (guint r = 0; r <= self->n_jugs; r++)
    for (guint c = 0; c <= self->dimension; c++)
      mpz_set (self->entry[r][c], other->entry[r][c]);
}

/* Euclid's algorithm on all the capacities at once, keeping Σ rest[i]·form[i] equal to the vector
 * of capacities. The forms stay a basis of the whole vectors, and none outgrows the capacities.
 * One ends as the plane's own equation, and its index is returned; the others are the gauges. */
static guint
find_gauges (guint n, JugAmount *rest, JugAmount form[][JUG_MAX_JUGS])
{
  for (guint i = 0; i < n; i++)
    form[i][i] = 1;
  for (;;)
    {
      guint first = rest[1] > rest[0];
      guint second = !first;

      for (guint i = 2; i < n; i++)
        if (rest[i] > rest[first])
          second = first, first = i;
        else if (rest[i] > rest[second])
          second = i;
      if (rest[second] == 0)
        return first;
      for (guint j = 0; j < n; j++)
        form[second][j] += rest[first] / rest[second] * form[first][j];
      rest[first] %= rest[second];
    }
}

void
jug_tableau_set_plane (JugTableau *self, const JugPuzzle *puzzle)
{
  JugAmount form[JUG_MAX_JUGS][JUG_MAX_JUGS] = { 0 };
  JugAmount capacity[JUG_MAX_JUGS] = { 0 };
  JugAmount rest[JUG_MAX_JUGS] = { 0 };
  JugAmount gcd = jug_puzzle_get_gcd (puzzle);
  guint *jugs = self->column_jug;
  guint k = jug_list_usable (puzzle, jugs) - 1;
  guint spent;

  /* Every jug is pinned at 0 but the largest, which goes last. */
  for (guint i = 0; i < k; i++)
    if (puzzle->capacity[jugs[i]] > puzzle->capacity[jugs[k]])
      {
        guint larger = jugs[i];

        jugs[i] = jugs[k];
        jugs[k] = larger;
      }
  for (guint i = 0; i <= k; i++)
    rest[i] = capacity[i] = puzzle->capacity[jugs[i]] / gcd;
  self->dimension = k;
  self->row_jug[k] = jugs[k];
  mpz_set_ui (self->denominator, capacity[k]);
  mpz_set_ui (self->entry[k][self->dimension], 1);
  for (guint c = 0; c < k; c++)
    mpz_set_si (self->entry[k][c], -(gint64) capacity[c]);

  spent = find_gauges (k + 1, rest, form);
  for (guint r = 0; r < k; r++)
    {
      const JugAmount *gauge = form[r == spent ? k : r];

      for (guint c = 0; c <= self->dimension; c++)
        mpz_mul_ui (self->entry[r][c], self->entry[k][c], gauge[k]);
      for (guint c = 0; c < k; c++)
        mpz_addmul_ui (self->entry[r][c], self->denominator, gauge[c]);
    }
}

/* Whether moving a pinned jug in @direction takes it into its next piece. */
static gboolean
leaves_piece (const JugTableau *self, guint jug, int direction)
{
  int end;

  return find_end (self, jug, direction, &end) && end == self->pin[jug];
}

/* How fast the length rises as @column moves in @direction. It is never negative, which is what
 * makes the length row a lower bound. */
static void
get_rise (const JugTableau *self, guint column, int direction, mpz_t rise)
{
  guint jug = self->column_jug[column];

  mpz_mul_si (rise, self->entry[self->n_jugs][column], direction);
  if (leaves_piece (self, jug, direction))
    mpz_addmul (rise, self->denominator, get_bend (self, jug, direction));
}

/* The column that moves @row in @direction at the least length, which is left in scratch[0]. Ties
 * go to the first jug, here and in find_stray_row (): Bland's rule, which rules out cycling. */
static int
choose_column (JugTableau *self, guint row, int direction)
{
  mpz_ptr least = self->scratch[0];
  mpz_ptr rise = self->scratch[1];
  mpz_ptr product = self->scratch[2];
  int best = -1;

  for (guint c = 0; c < self->dimension; c++)
    {
      int sign = mpz_sgn (self->entry[row][c]);

      if (sign == 0)
        continue;
      get_rise (self, c, direction * sign, rise);
      if (best >= 0)
        {
          int order;

          mpz_mul (product, rise, self->entry[row][best]);
          if (mpz_sgn (self->entry[row][best]) == sign)
            mpz_submul (product, least, self->entry[row][c]);
          else
            mpz_addmul (product, least, self->entry[row][c]);
          order = mpz_sgn (product) * mpz_sgn (self->entry[row][best]);
          if (order > 0 || (order == 0 && self->column_jug[c] > self->column_jug[best]))
            continue;
        }
      mpz_swap (least, rise);
      best = (int) c;
    }
  return best;
}

/* Moves @column until @row, which has to go in @direction, is 0, and exchanges the two. Every entry
 * is a minor of a whole matrix, so the divisions are exact. */
static void
pivot (JugTableau *self, guint row, guint column, int direction)
{
  mpz_t *line = self->entry[row];
  guint jug = self->column_jug[column];
  int sign = mpz_sgn (line[column]);

  if (leaves_piece (self, jug, direction * sign))
    {
      (direction * sign > 0 ? mpz_addmul : mpz_submul) (self->entry[self->n_jugs][column],
                                                        self->denominator,
                                                        get_bend (self, jug, direction * sign));
      self->piece[jug] += direction * sign;
    }

  for (guint c = 0; c <= self->dimension; c++)
    if ((sign > 0) != (c == column))
      mpz_neg (line[c], line[c]);
  for (guint r = 0; r <= self->n_jugs; r++)
    {
      mpz_t *other = self->entry[r];

      if (r == row)
        continue;
      for (guint c = 0; c <= self->dimension; c++)
        if (c != column)
          {
            mpz_mul (self->scratch[0], other[c], line[column]);
            mpz_addmul (self->scratch[0], other[column], line[c]);
            mpz_divexact (other[c], self->scratch[0], self->denominator);
          }
      mpz_mul_si (other[column], other[column], sign);
    }
  mpz_swap (line[column], self->denominator);
  mpz_mul_si (line[column], line[column], sign);
  add_multiple (line[self->dimension], self->denominator, self->pin[jug]);
  self->column_jug[column] = self->row_jug[row];
  self->row_jug[row] = jug;
}

/* How far the jug of @row is from the end of its piece in @direction, over the denominator:
 * negative if it is past it. Returns FALSE if there is no end. */
static gboolean
get_headroom (const JugTableau *self, guint row, int direction, mpz_t headroom)
{
  int end;

  if (!find_end (self, self->row_jug[row], direction, &end))
    return FALSE;
  mpz_mul_si (headroom, self->entry[row][self->dimension], -direction);
  add_multiple (headroom, self->denominator, end * direction);
  return TRUE;
}

/* A jug that has strayed from its piece, and on which @side; or −1. */
static int
find_stray_row (JugTableau *self, int *side)
{
  int found = -1;

  for (guint r = self->dimension; r < self->n_jugs; r++)
    for (int direction = -1; direction <= 1; direction += 2)
      if ((found < 0 || self->row_jug[r] < self->row_jug[found])
          && get_headroom (self, r, direction, self->scratch[0]) && mpz_sgn (self->scratch[0]) < 0)
        {
          found = (int) r;
          *side = direction;
        }
  return found;
}

/* Brings a stray jug back to the end of its piece, or charges it along the next piece instead,
 * whichever raises the length less. */
static void
settle_row (JugTableau *self, guint row, int side)
{
  mpz_t *line = self->entry[row];
  guint jug = self->row_jug[row];
  mpz_srcptr bend = get_bend (self, jug, side);
  int column = choose_column (self, row, -side);
  int order = -1;
  int end;

  find_end (self, jug, side, &end);
  add_multiple (line[self->dimension], self->denominator, -end);
  if (column >= 0)
    {
      mpz_mul (self->scratch[1], line[column], bend);
      order = mpz_cmpabs (self->scratch[1], self->scratch[0]);
    }
  if (order > 0 || (order == 0 && self->column_jug[column] < jug))
    {
      self->pin[jug] = end;
      pivot (self, row, column, -side);
      return;
    }
  for (guint c = 0; c <= self->dimension; c++)
    (side > 0 ? mpz_addmul : mpz_submul) (self->entry[self->n_jugs][c], line[c], bend);
  add_multiple (line[self->dimension], self->denominator, end);
  self->piece[jug] += side;
}

static int
compare_with_limit (JugTableau *self, const mpz_t limit)
{
  mpz_mul (self->scratch[0], self->denominator, limit);
  return mpz_cmp (self->entry[self->n_jugs][self->dimension], self->scratch[0]);
}

static gboolean
optimise (JugTableau *self, const mpz_t limit)
{
  while (compare_with_limit (self, limit) <= 0)
    {
      int side = 0;
      int row = find_stray_row (self, &side);

      if (row < 0)
        return TRUE;
      settle_row (self, row, side);
    }
  return FALSE;
}

/* Pins @column at the end of its middle piece from which the length rises both ways. */
static void
pin_column (JugTableau *self, guint column)
{
  guint k = self->dimension;
  guint jug = self->column_jug[column];
  mpz_ptr rise = self->entry[k + 1][column];

  mpz_addmul (rise, self->denominator, self->pieces[jug].slope[1]);
  self->piece[jug] = 1;
  self->pin[jug] = self->pieces[jug].low + (mpz_sgn (rise) < 0);
  for (guint r = 0; r <= k + 1; r++)
    add_multiple (self->entry[r][k], self->entry[r][column], self->pin[jug]);
  mpz_mul (self->scratch[0], self->denominator, self->pieces[jug].slope[1]);
  add_multiple (self->entry[k + 1][k], self->scratch[0], -self->pieces[jug].low);
}

/* The free jug is the largest, and starts on its last piece. That slope, scaled to any other jug's
 * capacity, lies between that jug's first and last, so each column has an end to be pinned at. */
gboolean
jug_tableau_start (JugTableau *self, gint64 gcds, const JugPieces *pieces, const mpz_t base,
                   const mpz_t limit)
{
  guint k = self->dimension;
  const JugPieces *largest = &pieces[self->row_jug[k]];
  mpz_t *length = self->entry[k + 1];

  self->pieces = pieces;
  self->piece[self->row_jug[k]] = 2;
  for (guint r = 0; r <= k; r++)
    mpz_mul_si (self->entry[r][k], self->entry[r][k], gcds);
  for (guint c = 0; c <= k; c++)
    mpz_mul (length[c], self->entry[k][c], largest->slope[2]);
  mpz_add (self->scratch[0], base, largest->slope[1]);
  add_multiple (self->scratch[0], largest->slope[2], -largest->low - 1);
  mpz_addmul (length[k], self->denominator, self->scratch[0]);
  for (guint c = 0; c < k; c++)
    pin_column (self, c);
  return optimise (self, limit);
}

gboolean
jug_tableau_slice (JugTableau *self, const mpz_t value, const mpz_t limit)
{
  guint last = self->dimension - 1;
  int direction;
  int column;

  mpz_submul (self->entry[last][self->dimension], self->denominator, value);
  direction = mpz_sgn (self->entry[last][self->dimension]) > 0 ? -1 : 1;
  column = choose_column (self, last, direction);
  g_assert (column >= 0); /* the gauges are independent on the slice */
  pivot (self, last, column, direction);

  for (guint r = 0; r <= self->n_jugs; r++)
    {
      mpz_swap (self->entry[r][column], self->entry[r][last]);
      mpz_swap (self->entry[r][last], self->entry[r][last + 1]);
    }
  self->column_jug[column] = self->column_jug[last];
  self->dimension = last;
  return optimise (self, limit);
}

double
jug_tableau_get_slack (JugTableau *self, const mpz_t limit)
{
  mpz_mul (self->scratch[0], self->denominator, limit);
  mpz_sub (self->scratch[0], self->scratch[0], self->entry[self->n_jugs][self->dimension]);
  return mpz_get_d (self->scratch[0]) / mpz_get_d (self->denominator);
}

static double
get_mean_bend (const JugTableau *self, guint jug)
{
  return (mpz_get_d (self->pieces[jug].bend[0]) + mpz_get_d (self->pieces[jug].bend[1])) / 2;
}

/* The slack goes either on the column's own rise, or on some jug passing the end of its piece. */
double
jug_tableau_get_reach (JugTableau *self, guint column, double slack)
{
  double budget = slack * mpz_get_d (self->denominator);
  guint jug = self->column_jug[column];
  double farthest = 0;

  for (int direction = -1; direction <= 1; direction += 2)
    {
      double reach = G_MAXINT64;

      get_rise (self, column, direction, self->scratch[0]);
      if (mpz_sgn (self->scratch[0]) > 0)
        reach = fmin (reach, budget / mpz_get_d (self->scratch[0]));
      if (self->piece[jug] + direction * leaves_piece (self, jug, direction) == 1)
        reach = fmin (reach, 1 + slack / get_mean_bend (self, jug));
      for (guint r = self->dimension; r < self->n_jugs; r++)
        {
          double rate = direction * mpz_get_d (self->entry[r][column]);

          if (rate != 0 && get_headroom (self, r, rate > 0 ? 1 : -1, self->scratch[0]))
            reach = fmin (reach, (mpz_get_d (self->scratch[0])
                                  + budget / get_mean_bend (self, self->row_jug[r]))
                                     / fabs (rate));
        }
      farthest = fmax (farthest, reach);
    }
  return farthest;
}

gboolean
jug_tableau_get_point (JugTableau *self, gint64 x[JUG_MAX_JUGS], mpz_t length)
{
  JugWide terms = 0;

  mpz_divexact (length, self->entry[self->n_jugs][0], self->denominator);
  for (guint r = 0; r < self->n_jugs; r++)
    {
      mpz_divexact (self->scratch[0], self->entry[r][0], self->denominator);
      if (!mpz_fits_slong_p (self->scratch[0]))
        return FALSE;
      x[self->row_jug[r]] = mpz_get_si (self->scratch[0]);
      terms += mpz_get_ui (self->scratch[0]);
    }
  return terms >> 62 == 0;
}
