/* What a student has done on one puzzle, and how much of that is their own to hand in. */
#pragma once

#include "model/jug-attempts.h"

typedef struct
{
  JugAttempts *attempts;
  JugSolution *win;     /* the cheapest of their own */
  JugSolution *unaided; /* their attempt when moves were first played for them */
  gboolean disproved;
  gboolean nudged;
  gboolean helped;
} JugPuzzleWork;

JugPuzzleWork *jug_puzzle_work_new (void);
void jug_puzzle_work_free (JugPuzzleWork *self);

/* Whether there is nothing to lose. */
gboolean jug_puzzle_work_is_empty (const JugPuzzleWork *self);

/* Moves have been played for the student, so nothing after @attempt counts. */
void jug_puzzle_work_note_aid (JugPuzzleWork *self, JugSolution *attempt);
void jug_puzzle_work_note_win (JugPuzzleWork *self, JugSolution *attempt);

/* Their cheapest win, "impossible", their moves so far, or NULL. */
char *jug_puzzle_work_print (const JugPuzzleWork *self, const JugPuzzle *puzzle);
