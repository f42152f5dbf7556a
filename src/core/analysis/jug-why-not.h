/* The numbers behind the picture of why a puzzle is impossible. */
#pragma once

#include "core/analysis/jug-amounts.h"

typedef enum
{
  JUG_WHY_NOT_MULTIPLE,  /* the target is not a multiple of the divisor */
  JUG_WHY_NOT_ROOM,      /* it does not fit */
  JUG_WHY_NOT_STOP,      /* it leaves every jug partly full, which no move does */
  JUG_WHY_NOT_REMAINDER, /* the starting water cannot give its remainder modulo the gcd */
  JUG_WHY_NOT_SHARING,   /* it can give each level's remainder, but not all at once */
  JUG_WHY_NOT_TAP,       /* it needs more water, and there is no tap */
  JUG_WHY_NOT_DRAIN,     /* it needs less, and there is no drain */
  JUG_WHY_NOT_LEVEL,     /* no state in reach has that amount */
  JUG_WHY_NOT_AMONG_ALL, /* no state in reach is the goal, and no more can be said */
} JugWhyNotKind;

typedef struct
{
  const JugOutcome *outcome;
  JugAmounts *amounts;
  JugWhyNotKind kind;
  guint jug;        /* the one at fault or, unless the goal is a state, the largest */
  JugAmount target; /* what the goal asks of it, or of all the jugs together */
  JugAmount excess; /* how much of that does not fit */
  guint32 n_states; /* in reach; 0 if they were not all counted */
} JugWhyNot;

/* @scene is impossible, and outlives the result. If cancelled, that is fit only to be freed. */
JugWhyNot *jug_why_not_new (const JugScene *scene, GCancellable *cancellable);
void jug_why_not_free (JugWhyNot *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (JugWhyNot, jug_why_not_free)

/* Whether the proof lets @jug hold @level, which fits in it. */
gboolean jug_why_not_allows (const JugWhyNot *self, guint jug, JugAmount level);

/* The level that the goal asks of @jug, if it asks for one. */
gboolean jug_goal_get_level (const JugGoal *goal, guint jug, JugAmount *level);
