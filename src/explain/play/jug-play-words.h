/* The words of Try. Every result is translated plain text that the caller frees. */
#pragma once

#include "core/play/jug-claim.h"
#include "core/play/jug-review.h"
#include "core/play/jug-written.h"

/* "A is already full.", or "" for JUG_FAULT_NONE. */
char *jug_say_fault (const JugPuzzle *puzzle, JugFault fault);

/* Lent, unlike the rest. */
const char *jug_say_how_to_pour (const JugPuzzle *puzzle);

typedef enum
{
  JUG_GRADE_DISTANCE,  /* "The goal is 4 moves away." */
  JUG_GRADE_NEXT_MOVE, /* "Try this: Pour 3 from B into A." */
  JUG_GRADE_REST,      /* introduces the rest, played out */
  JUG_N_GRADES,
} JugHintGrade;

/* A first hint after @made moves. It does not depend on whether the puzzle can be solved. */
char *jug_say_nudge (const JugSolution *attempt, guint64 made);

/* Why @claim proves the puzzle impossible, or where it fails. */
char *jug_say_claim (const JugPuzzle *puzzle, JugClaim claim, JugFlaw flaw);

/* With no move to suggest, every grade says why. */
char *jug_say_hint (const JugHint *hint, JugHintGrade grade);

/* The moves or cost used against the best, then the first wasted move. It gives the best solution's
 * length away only if the attempt has won. */
char *jug_say_review (const JugReview *review);

/* The first move that is not allowed and why, or that all are. Follow it with the review. */
char *jug_say_written (const JugWritten *written);
