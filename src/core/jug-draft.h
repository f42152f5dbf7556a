/* A puzzle whose numbers are still text. The form and the notation both fill one in, so they
 * accept and refuse exactly the same things. */
#pragma once

#include "core/jug-puzzle.h"

typedef enum
{
  JUG_FIELD_CAPACITY,   /* one a jug: a number or "vat", perhaps after a name and "=" */
  JUG_FIELD_START,      /* one a jug; NULL or blank is empty */
  JUG_FIELD_TARGET,     /* one, for the goals "some jug" and "total" */
  JUG_FIELD_GOAL_LEVEL, /* one a jug, for an exact state; NULL, blank or "_" is anything */
  JUG_FIELD_PRICE,      /* one a JugMoveKind; NULL is 1 */
  JUG_FIELD_HOLDERS,    /* one: how many jugs must hold the target; NULL or blank is 1 */
  JUG_FIELD_NAME,       /* one a jug; NULL or blank leaves its letter */
  JUG_FIELD_UNIT,       /* one; amounts may also carry their own, which are converted to it */
  JUG_N_FIELD_KINDS,
} JugFieldKind;

typedef struct
{
  JugFieldKind kind;
  guint index;
} JugField;

typedef struct
{
  guint n_jugs;
  const char *text[JUG_N_FIELD_KINDS][JUG_MAX_JUGS]; /* borrowed UTF-8 */
  JugGoalKind goal;
  JugCostKind cost;
  gboolean tap;
  gboolean drain;
  gboolean whole_jugs;
} JugDraft;

/* "Jug A capacity", "Target" and so on, translated. */
char *jug_field_to_string (JugField field);

/* On failure the message names the field and the cause, and @culprit, which may be NULL, is set. */
gboolean jug_draft_to_puzzle (const JugDraft *draft, JugPuzzle *puzzle, JugField *culprit,
                              GError **error);

/* The text of one of a puzzle's fields: the inverse of jug_draft_to_puzzle (). */
char *jug_puzzle_field_to_notation (const JugPuzzle *puzzle, JugField field);

/* Changes a capacity, the target or a goal level by @count times @stride, keeping it from 1 to the
 * largest amount. A jug that started full still does, and none starts with more than it holds. */
void jug_puzzle_adjust (JugPuzzle *puzzle, JugField field, gint64 count, JugAmount stride);
