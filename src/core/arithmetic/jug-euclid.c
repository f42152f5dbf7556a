#include "core/arithmetic/jug-euclid.h"

void
jug_euclid_init (JugEuclid *self, JugAmount a, JugAmount b)
{
  JugEuclidRow *row = self->row;
  guint n = 2;

  self->a = a;
  self->b = b;
  row[a < b] = (JugEuclidRow){ 0, a, 1, 0 };
  row[a >= b] = (JugEuclidRow){ 0, b, 0, 1 };

  /* Signs alternate down the table, so |x| and |y| only grow, ending at b/gcd and a/gcd. */
  for (; row[n - 1].remainder > 0; n++)
    {
      JugAmount quotient = row[n - 2].remainder / row[n - 1].remainder;

      row[n] = (JugEuclidRow){
        .quotient = quotient,
        .remainder = row[n - 2].remainder % row[n - 1].remainder,
        .x = row[n - 2].x - (gint64) quotient * row[n - 1].x,
        .y = row[n - 2].y - (gint64) quotient * row[n - 1].y,
      };
    }
  self->n_rows = n;
}

void
jug_euclid_init_fold (JugEuclid *self, const JugPuzzle *puzzle, guint jug)
{
  JugAmount gcd = 0;

  for (guint j = 0; j < jug; j++)
    gcd = jug_gcd (gcd, puzzle->capacity[j]);
  jug_euclid_init (self, gcd, puzzle->capacity[jug]);
}

void
jug_euclid_substitute (const JugEuclid *self, guint index, gint64 times[2])
{
  times[0] = 1;
  times[1] = 0;
  for (guint i = self->n_rows - 2; i > index; i--)
    {
      gint64 replaced = times[1];

      times[1] = times[0] - replaced * (gint64) self->row[i + 1].quotient;
      times[0] = replaced;
    }
}

gboolean
jug_divide_modulo (JugAmount residue, JugAmount step, JugAmount modulus, JugAmount *k)
{
  const JugEuclidRow *gcd;
  JugEuclid euclid;
  JugAmount period;

  g_return_val_if_fail (modulus > 0, FALSE);
  jug_euclid_init (&euclid, step, modulus);
  gcd = jug_euclid_get_gcd_row (&euclid);
  if (residue % gcd->remainder != 0)
    return FALSE;
  period = modulus / gcd->remainder;
  *k = (JugWide) (residue / gcd->remainder) * (period + gcd->x) % period;
  return TRUE;
}

void
jug_coefficients_init (JugCoefficients *self)
{
  for (guint j = 0; j < JUG_MAX_JUGS; j++)
    mpz_init (self->times[j]);
}

void
jug_coefficients_clear (JugCoefficients *self)
{
  for (guint j = 0; j < JUG_MAX_JUGS; j++)
    mpz_clear (self->times[j]);
}

gboolean
jug_euclid_combine (const JugPuzzle *puzzle, guint n_jugs, JugAmount amount, JugCoefficients *out)
{
  JugAmount gcd = puzzle->capacity[0];

  for (guint j = 0; j < JUG_MAX_JUGS; j++)
    mpz_set_ui (out->times[j], j == 0);
  for (guint j = 1; j < n_jugs; j++)
    {
      const JugEuclidRow *row;
      JugEuclid euclid;

      jug_euclid_init_fold (&euclid, puzzle, j);
      row = jug_euclid_get_gcd_row (&euclid);
      for (guint i = 0; i < j; i++)
        mpz_mul_si (out->times[i], out->times[i], row->x);
      mpz_set_si (out->times[j], row->y);
      gcd = row->remainder;
    }
  for (guint j = 0; j < n_jugs; j++)
    mpz_mul_ui (out->times[j], out->times[j], gcd > 0 ? amount / gcd : 0);
  return jug_gcd (gcd, amount) == gcd;
}
