/* The queue of a breadth-first search. A row is a key and then a link, which says how the state
 * was first reached. Rows are numbered from the start, even once the early ones are dropped. */
#pragma once

#include "core/jug-move.h"

typedef struct _JugQueue JugQueue;

struct _JugQueue
{
  guint64 *rows; /* from row @first on */
  guint64 first;
  guint64 head; /* the next to expand */
  guint64 tail; /* the next to write */
};

/* A link holds a move's index in its low 7 bits, then whether the state's depth is odd, then its
 * parent's row. The start's move is JUG_NO_MOVE. */
#define JUG_LINK_ODD 0x80U

static inline guint
jug_link_get_move (guint64 link)
{
  return link & (JUG_LINK_ODD - 1);
}

static inline guint64
jug_link_get_parent (guint64 link)
{
  return link >> 8;
}

/* The link of any child of row @parent, whose own link is @link. The caller adds the move. */
static inline guint64
jug_link_for_children (guint64 parent, guint64 link)
{
  return parent << 8 | (~link & JUG_LINK_ODD);
}

static inline guint64 *
jug_queue_get_row (const JugQueue *self, guint words, guint64 row)
{
  return self->rows + (row - self->first) * (words + 1);
}
