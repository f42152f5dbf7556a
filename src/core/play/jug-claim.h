/* A student's reason why a puzzle is impossible. It is checked as a proof, without solving. */
#pragma once

#include "core/jug-move.h"

typedef enum
{
  JUG_CLAIM_SCOOP,     /* all the water comes in whole scoops, and the goal does not */
  JUG_CLAIM_TOO_BIG,   /* the goal does not fit */
  JUG_CLAIM_EDGE,      /* every move leaves a jug empty or full, and the goal does not */
  JUG_CLAIM_TRIED_ALL, /* no move leads anywhere that the student has not been */
} JugClaimKind;

typedef struct
{
  JugClaimKind kind;
  JugAmount scoop;
} JugClaim;

typedef enum
{
  JUG_FLAW_NONE,
  JUG_FLAW_GOAL,     /* what is claimed of the goal is not so */
  JUG_FLAW_CAPACITY, /* the scoop does not fill @jug exactly */
  JUG_FLAW_START,    /* nor measure what @jug starts with */
  JUG_FLAW_UNTRIED,  /* @step leads somewhere new */
} JugFlawKind;

typedef struct
{
  JugFlawKind kind;
  guint jug;
  JugStep step;
} JugFlaw;

/* @seen holds the JugStates that the student has been in, the start among them. Linear time. */
JugFlaw jug_claim_check (const JugPuzzle *puzzle, JugClaim claim, const GArray *seen);
