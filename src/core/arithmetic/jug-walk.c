#include "core/arithmetic/jug-walk.h"

#include "core/arithmetic/jug-euclid.h"

JugWalk
jug_walk_make (const JugPuzzle *puzzle, guint source, guint sink, const JugState *start)
{
  JugAmount a = puzzle->capacity[source];
  JugAmount b = puzzle->capacity[sink];
  JugWalk self = {
    .source = source,
    .sink = sink,
    .a = a,
    .b = b,
    .water = start->level[source] + start->level[sink],
    .first = start->level[source],
    .lap = (a + b) / jug_gcd (a, b),
  };

  if (self.water == 0)
    self.restart = self.lap;
  else
    jug_divide_modulo (a + b - self.water, a, a + b, &self.restart);
  return self;
}

/* The beats that are not moves: the first if the source starts dry, and the first of every lap. */
JugWide
jug_walk_count_moves (const JugWalk *self, JugWide beats)
{
  JugWide moves = beats - (beats > 0 && self->first == 0);
  guint64 before = 2 * self->restart;

  if (self->restart > 0 && beats > before)
    moves -= 1 + (beats - before - 1) / ((JugWide) 2 * self->lap);
  return moves;
}

/* The beat that is move @n ≥ 1. */
static guint64
find_beat (const JugWalk *self, guint64 n)
{
  guint64 beat = n + (self->first == 0);
  guint64 before = 2 * self->restart;

  if (self->restart > 0 && beat > before)
    beat += 1 + (beat - before - 1) / (2 * self->lap - 1);
  return beat;
}

JugMove
jug_walk_get_move (const JugWalk *self, const JugState *state)
{
  if (state->level[self->sink] == self->b)
    return (JugMove){ self->sink, JUG_OUTSIDE };
  if (state->level[self->source] == 0)
    return (JugMove){ JUG_OUTSIDE, self->source };
  return (JugMove){ self->source, self->sink };
}

/* How many of @rounds end by emptying the sink, starting with @water. */
static guint64
count_empties (const JugWalk *self, JugAmount water, guint64 rounds)
{
  return (water + (JugWide) rounds * self->a) / (self->a + self->b);
}

JugScore
jug_walk_score (const JugWalk *self, guint64 beats, const JugRates *rates)
{
  guint64 rounds = beats / 2;
  JugSignedWide empties = count_empties (self, self->water, rounds);
  JugSignedWide fills = rounds - empties;
  JugSignedWide pours = (JugSignedWide) jug_walk_count_moves (self, beats) - rounds;
  JugAmount water = self->water + fills * self->a - empties * self->b;
  JugAmount left = beats % 2 == 1 ? water - MIN (water, self->b) : MIN (water, self->a);

  if (beats == 0)
    return (JugScore){ 0 };
  return jug_rates_score (rates, (JugSignedWide[]){ fills, empties, pours },
                          (JugSignedWide[]){ fills * self->a, empties * self->b,
                                             self->first + fills * self->a - left });
}

/* The two jugs' ledger lines added up, after @rounds. It starts afresh whenever both are empty. */
static JugCombination
sum_lines (const JugWalk *self, const JugLedger *ledger, guint64 rounds)
{
  JugCombination sum = { 0 };
  JugAmount water = self->water;
  guint64 empties;

  if (self->restart > 0 && rounds >= self->restart)
    {
      rounds = (rounds - self->restart) % self->lap;
      water = 0;
    }
  else
    {
      sum = ledger->jug[self->source];
      jug_combination_add (&sum, &ledger->jug[self->sink]);
    }
  empties = count_empties (self, water, rounds);
  sum.capacity[self->source] += (gint64) (rounds - empties);
  sum.capacity[self->sink] -= (gint64) empties;
  return sum;
}

void
jug_walk_play (const JugWalk *self, guint64 n, JugState *state, JugLedger *ledger)
{
  guint64 beat = find_beat (self, n);
  guint64 rounds = beat / 2;
  guint64 empties = count_empties (self, self->water, rounds);
  JugAmount water = self->water + (rounds - empties) * self->a - empties * self->b; /* mod 2^64 */
  gboolean poured = beat % 2 == 1;

  /* The water gathers in one jug, and the other has whatever does not fit. */
  guint first = poured ? self->sink : self->source;
  guint second = poured ? self->source : self->sink;
  JugAmount room = poured ? self->b : self->a;

  if (n == 0)
    return;
  state->level[first] = MIN (water, room);
  state->level[second] = water - state->level[first];

  if (ledger != NULL)
    {
      JugCombination sum = sum_lines (self, ledger, rounds);
      gboolean full = poured ? water > room : water >= room; /* as jug_ledger_apply () sees it */

      ledger->jug[full ? first : second] = (JugCombination){ 0 };
      ledger->jug[full ? second : first] = sum;
      if (full)
        {
          ledger->jug[first].capacity[first] = 1;
          ledger->jug[second].capacity[first]--;
        }
    }
}
