#include "core/jug-ledger.h"

void
jug_ledger_init (JugLedger *ledger, const JugPuzzle *puzzle)
{
  *ledger = (JugLedger){ 0 };
  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (puzzle->start.level[j] > 0)
      {
        gboolean full = puzzle->start.level[j] == puzzle->capacity[j];

        ledger->jug[j].capacity[j] = full;
        ledger->jug[j].start[j] = !full;
      }
}

void
jug_combination_add (JugCombination *sum, const JugCombination *term)
{
  for (guint j = 0; j < JUG_MAX_JUGS; j++)
    {
      sum->capacity[j] += term->capacity[j];
      sum->start[j] += term->start[j];
    }
}

void
jug_ledger_apply (JugLedger *ledger, const JugStep *step)
{
  guint from = step->move.from;
  guint to = step->move.to;

  if (from != JUG_OUTSIDE && step->after.level[from] == 0)
    {
      if (to != JUG_OUTSIDE)
        jug_combination_add (&ledger->jug[to], &ledger->jug[from]);
      ledger->jug[from] = (JugCombination){ 0 };
      return;
    }

  /* The destination is now full, and the source keeps whatever did not fit. */
  if (from != JUG_OUTSIDE)
    {
      jug_combination_add (&ledger->jug[from], &ledger->jug[to]);
      ledger->jug[from].capacity[to]--;
    }
  ledger->jug[to] = (JugCombination){ 0 };
  ledger->jug[to].capacity[to] = 1;
}
