/* A hand-in: a set with a pupil's name and attempts, as described in docs/puzzle-sets.md. */
#pragma once

#include "core/lessons/jug-lesson-page.h"

/* The pupil's work on @fact as a new string, or NULL if there is none: moves or "impossible" if it
 * is answered by pouring, and otherwise the first reply. */
typedef char *(*JugWorkLookup) (const JugFact *fact, gpointer data);

/* The puzzles of @set, without the teacher's notes, comments, unknown keys and bad lines. An
 * attempt that @set already has gives way to new work, except that a first reply stays the first,
 * and unfinished moves never replace a finished attempt. Fails only past a set's limits. */
JugSet *jug_hand_in_new (const JugSet *set, const char *pupil, JugWorkLookup look_up, gpointer data,
                         GError **error);

/* Whether @set has a pupil's name or an attempt. */
gboolean jug_set_is_hand_in (const JugSet *set);

/* NULL if there is no name. Sets *@rival, unless it is NULL, to the line of a second, different
 * name, or to 0. */
char *jug_hand_in_dup_pupil (const JugSet *set, guint *rival);

/* The whole attempt, with a line for each of its lines; NULL if there is none. */
char *jug_hand_in_dup_attempt (const JugSet *set, guint index);

/* @attempt as a word to compare with "impossible", "yes" or "no", however it was typed. */
char *jug_attempt_fold (const char *attempt);
gboolean jug_attempt_says_impossible (const char *attempt);
