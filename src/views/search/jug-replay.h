/* The beginning of a search, recorded from the solver, and what can be read off the recording. */
#pragma once

#include "core/search/jug-trace.h"
#include "views/search/jug-trial.h"

#define JUG_MAX_EXPANSIONS 3000

typedef struct
{
  const JugPuzzle *puzzle;
  JugTrial trial;
  JugTrace *trace;
  JugTraceKind kind;
  guint32 last;       /* the last whole step */
  guint32 expansions; /* up to there */
  guint most_tries;   /* in any step, up to JUG_MAX_MOVES */
  JugWide dearest;    /* the greatest g + h */
} JugReplay;

/* A moment of a replay: after a step or, once it is over, the result. */
typedef struct
{
  const JugReplay *replay;
  guint32 step;
  gboolean over;
} JugCue;

typedef enum
{
  JUG_TRY_SEEN,
  JUG_TRY_NEW,
  JUG_TRY_BETTER, /* a state seen before, by a better way */
  JUG_TRY_MEETS,  /* a state that the other side has seen */
} JugTryResult;

/* A move that an expansion looked at, and the state at its other end. */
typedef struct
{
  JugState state;
  JugMove move;
  JugTryResult result;
} JugTry;

/* Borrows @puzzle. @method is a search. May block for a second or two. */
JugReplay *jug_replay_new (const JugPuzzle *puzzle, const JugMethod *method,
                           GCancellable *cancellable);
void jug_replay_free (JugReplay *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (JugReplay, jug_replay_free)

gboolean jug_replay_has_heap (const JugReplay *self);

/* Whether the recording goes on to the answer. */
gboolean jug_replay_is_whole (const JugReplay *self);

/* NULL unless the recording reaches a solution. */
const JugSolution *jug_replay_get_solution (const JugReplay *self);

/* By the number of steps, or of expansions, which two searches can share. Past the last it is over.
 */
JugCue jug_replay_cue_step (const JugReplay *self, guint64 step);
JugCue jug_replay_cue_expansion (const JugReplay *self, guint64 expansion);

const JugTraceStep *jug_cue_get_step (JugCue cue);

/* The entry being expanded, or NULL. */
const JugTraceEntry *jug_cue_get_taken (JugCue cue);

/* The depth at which iterative deepening stops; a goal that it finds lowers it. */
guint32 jug_cue_get_bound (JugCue cue);

/* Writes the first JUG_MAX_MOVES moves that the step tried, in order, and returns how many it
 * tried. Working backwards, it lists only those that found something. */
guint32 jug_cue_list_tries (JugCue cue, JugTry tries[JUG_MAX_MOVES]);
