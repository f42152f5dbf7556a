#include "model/jug-solve-request.h"

#include "core/solve/jug-auto-search.h"
#include "model/jug-work.h"

/* So many slices of the lattice, and then a search that writes so many levels, fit in a frame. */
#define QUICK_SLICES 200
#define QUICK_LEVELS 600000

JugSolveRequest *
jug_solve_request_new (const JugPuzzle *puzzle, const JugMethod *method)
{
  JugSolveRequest *self = g_atomic_rc_box_new0 (JugSolveRequest);

  self->puzzle = *puzzle;
  self->method = method;
  return self;
}

static void
request_clear (gpointer memory)
{
  JugOutcome *news = ((JugSolveRequest *) memory)->news;

  g_clear_pointer (&news, jug_outcome_unref);
}

void
jug_solve_request_unref (gpointer self)
{
  g_atomic_rc_box_release_full (self, request_clear);
}

static JugOutcome *
settle_within (const JugPuzzle *puzzle, const JugMethod *method, guint64 work)
{
  g_autoptr (JugOutcome) outcome =
      jug_solve (puzzle, &(JugSolveOptions){ .method = method, .work = work }, NULL);

  return outcome != NULL && (outcome->kind == JUG_OUTCOME_IMPOSSIBLE || outcome->shortest)
             ? g_steal_pointer (&outcome)
             : NULL;
}

/* The first two things that "auto" tries. Each has its own bound, as a slice of the lattice can
 * take as long as hundreds of moves. */
JugOutcome *
jug_solve_request_try (const JugSolveRequest *self)
{
  const JugPuzzle *puzzle = &self->puzzle;
  guint levels = puzzle->n_jugs * puzzle->n_jugs * (puzzle->n_jugs + 1); /* for each state */
  guint slowness = jug_puzzle_counts_moves (puzzle) ? 1 : 8;
  JugOutcome *outcome;

  if (self->method != NULL && self->method != jug_method_get (0))
    return NULL;
  outcome = settle_within (puzzle, jug_method_find ("bezout"), QUICK_SLICES);
  return outcome != NULL ? outcome
                         : settle_within (puzzle, jug_auto_get_first (puzzle),
                                          QUICK_LEVELS / (slowness * levels));
}

static void
leave_news (JugOutcome *outcome, gpointer data)
{
  JugOutcome *unread =
      atomic_exchange (&((JugSolveRequest *) data)->news, jug_outcome_ref (outcome));

  g_clear_pointer (&unread, jug_outcome_unref);
}

gpointer
jug_solve_request_run (gpointer input, GCancellable *cancellable, GError **error)
{
  JugSolveRequest *self = input;
  JugSolveOptions options = { .method = self->method,
                              .memory = jug_work_get_memory (),
                              .cancellable = cancellable,
                              .progress = &self->progress,
                              .improved = leave_news,
                              .improved_data = self };

  return jug_solve (&self->puzzle, &options, error);
}

JugOutcome *
jug_solve_request_take_news (JugSolveRequest *self)
{
  return atomic_exchange (&self->news, NULL);
}
