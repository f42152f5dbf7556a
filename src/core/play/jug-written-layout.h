/* The ways that a written solution may be laid out. Each gives a list of states and moves, or does
 * not fit. */
#pragma once

#include "core/jug-move.h"
#include "core/play/jug-written-line.h"

/* Which numbers outside brackets are levels. */
typedef enum
{
  JUG_ROWS_WHOLE,      /* all, one state after another */
  JUG_ROWS_END,        /* the last of each line */
  JUG_ROWS_AFTER_STEP, /* those after the line's first */
  JUG_ROWS_START,      /* the first of each line */
  JUG_ROWS_WORDLESS,   /* all those on lines with no words */
  JUG_ROWS_BY_JUG,     /* a line for each jug, and a column for each state */
  JUG_ROWS_DIGITS,     /* a digit for each jug, as in “800 350” */
  JUG_N_ROW_KINDS,
} JugRowKind;

typedef struct
{
  JugRowKind rows;
  gboolean dash_separates; /* rather than standing for an empty jug, unless it fills a cell */
  gboolean commas_split;   /* “2,5” and “2 1/2” are always two numbers */
  gboolean by_place;       /* “jug 2” is the second, rather than the one that holds 2 */
  gboolean states_only;    /* moves in words are remarks */
} JugWrittenLayout;

typedef enum
{
  JUG_ITEM_STATE,
  JUG_ITEM_MOVE,
  JUG_ITEM_UNREAD,  /* a line that may be a step */
  JUG_ITEM_MENTION, /* a remark about jugs or amounts, which in a list of moves may be one more */
} JugItemKind;

typedef struct
{
  JugItemKind kind;
  const JugWrittenLine *line;
  JugMove move;

  /* A state. Its levels are in the order written, unless @labelled. */
  JugToken level[JUG_MAX_JUGS];
  gboolean labelled;
  gboolean bracketed;
  gboolean set_apart; /* it was not cut out of a longer run of numbers */
  gboolean after_goal_word;
} JugItem;

/* Returns: (transfer full): the JugItems of @lines, or NULL with *@misfit set to a line that
 * @layout cannot explain. Linear time. */
GArray *jug_written_lay_out (const JugPuzzle *puzzle, const GArray *lines,
                             const JugWrittenLayout *layout, const JugWrittenLine **misfit);
