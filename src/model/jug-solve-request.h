/* One puzzle to be solved, shared by the session and its worker. It is an atomic rc box. */
#pragma once

#include "core/solve/jug-solve.h"

typedef struct
{
  JugPuzzle puzzle;
  const JugMethod *method;
  _Atomic guint64 progress;
  JugOutcome *_Atomic news; /* private */
} JugSolveRequest;

JugSolveRequest *jug_solve_request_new (const JugPuzzle *puzzle, const JugMethod *method);
void jug_solve_request_unref (gpointer self);

/* Returns: (transfer full): a proved answer, or NULL if that would take more than half a frame. */
JugOutcome *jug_solve_request_try (const JugSolveRequest *self);

/* Solves in full, as the run of a JugWork whose result is a JugOutcome. */
gpointer jug_solve_request_run (gpointer input, GCancellable *cancellable, GError **error);

/* Returns: (transfer full): the best solution that the run has found, or NULL if there has been
 * nothing new since the last call. */
JugOutcome *jug_solve_request_take_news (JugSolveRequest *self);
