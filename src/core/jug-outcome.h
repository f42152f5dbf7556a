/* What solving a puzzle came to. It never changes once the solver has returned it. */
#pragma once

#include "core/jug-solution.h"

typedef struct _JugMethod JugMethod;

typedef enum
{
  JUG_OUTCOME_SOLVED,
  JUG_OUTCOME_IMPOSSIBLE, /* proved */
  JUG_OUTCOME_LIMIT,      /* stopped without knowing */
} JugOutcomeKind;

typedef enum
{
  JUG_REASON_NONE,
  JUG_REASON_GCD,         /* the goal is off the multiples that every level stays on */
  JUG_REASON_CAPACITY,    /* the goal does not fit */
  JUG_REASON_INTERIOR,    /* no jug of the goal state is empty or full */
  JUG_REASON_REMAINDER,   /* the starting water cannot give the goal's remainders modulo the gcd */
  JUG_REASON_UNREACHABLE, /* search, or the method for two jugs, ruled out every state in reach */
  JUG_REASON_MEMORY,      /* the limit on memory stopped the search */
  JUG_REASON_WORK,        /* the bound on work stopped it, or the moves are too many to count */
} JugReason;

typedef struct
{
  guint64 expanded; /* states; 0 for arithmetic */
  guint64 frontier; /* the most states waiting at once */
  gint64 microseconds;
} JugEffort;

typedef struct
{
  JugPuzzle puzzle;
  JugOutcomeKind kind;
  JugReason reason;
  const JugMethod *method; /* the one that ran, never "auto" */
  JugSolution *solution;   /* NULL unless solved */
  gboolean optimal;        /* proved cheapest under the puzzle's own cost */
  gboolean shortest;       /* proved too: no solution as cheap has fewer moves */
  mpz_t lower_bound;       /* proved: no solution costs less; the cost itself if optimal */
  gboolean has_identity;   /* usual rules only: it plays out target = Σ identity[j]·capacity[j] */
  gint64 identity[JUG_MAX_JUGS];
  JugEffort effort;
} JugOutcome;

/* Takes @solution. It is also shortest if @optimal; otherwise the lower bound is 0. */
JugOutcome *jug_outcome_new_solved (JugSolution *solution, gboolean optimal);

/* Impossible, or the limit for JUG_REASON_MEMORY and JUG_REASON_WORK. */
JugOutcome *jug_outcome_new_unsolved (const JugPuzzle *puzzle, JugReason reason);

JugOutcome *jug_outcome_ref (JugOutcome *self);
void jug_outcome_unref (JugOutcome *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (JugOutcome, jug_outcome_unref)
