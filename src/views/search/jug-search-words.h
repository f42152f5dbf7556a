/* The words of the Search tab. Every result is translated plain text that the caller frees. */
#pragma once

#include "views/search/jug-race.h"
#include "views/search/jug-replay.h"

/* How the search picks its next state, and the order in which it tries moves. */
char *jug_say_search_rule (const JugReplay *replay);

/* That the replay stops early; NULL if it is whole. */
char *jug_say_replay_limit (const JugReplay *replay);

/* What happened in the cue's step or, once it is over, what came of the search. */
char *jug_say_cue (JugCue cue);

/* How many states have been expanded, and how many wait. */
char *jug_say_tally (JugCue cue);

/* "Queue", "Stack, bound 3" and so on. */
char *jug_say_frontier_title (JugCue cue, gboolean backward);

/* A cost so far or an estimate. */
char *jug_say_wide_cost (const JugPuzzle *puzzle, JugWide cost);

/* The title and the first few states, for a screen reader. */
char *jug_say_frontier (JugCue cue, gboolean backward);

/* "12 µs", "3 ms". */
char *jug_say_duration (gint64 microseconds);

/* The number beside a bar. Moves and cost need a solution. */
char *jug_say_measure (const JugRace *race, const JugTrial *trial, JugMeasure measure);

/* What the comparison shows, and what its time limit left out. */
char *jug_say_race (const JugRace *race, gboolean clickable);

/* One row of it, for a screen reader. */
char *jug_say_trial (const JugTrial *trial);
