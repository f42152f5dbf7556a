/* States numbered in the order they were added, each with a record for the search's own use. */
#pragma once

#include "core/search/jug-budget.h"
#include "core/search/jug-graph.h"

typedef struct
{
  JugBudget *budget;
  JugBlock *rows; /* a key, then its record */
  JugBlock *slots;
  guint words;
  guint stride; /* words in a row */
  guint bits;   /* there are 2^bits slots */
  guint32 size;
} JugStateTable;

/* The top bits are the well-mixed ones. */
static inline guint64
jug_hash_word (guint64 word)
{
  return (word ^ word >> 29) * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
}

/* Records are aligned to 8 bytes. */
void jug_state_table_init (JugStateTable *self, JugBudget *budget, guint words, gsize record_size);

/* Returns JUG_NO_STATE if @key is not there. */
guint32 jug_state_table_find (const JugStateTable *self, const guint64 *key);

/* Finds @key or adds it, at the index that was the size, with a record of zeros. Rows may move.
 * Returns JUG_NO_STATE if the budget says stop, after which a table that ran out of memory can
 * still be read. */
guint32 jug_state_table_add (JugStateTable *self, const guint64 *key);

/* Starts to fetch what looking for @key will read. */
void jug_state_table_prefetch (const JugStateTable *self, const guint64 *key);

static inline guint64 *
jug_state_table_get_key (const JugStateTable *self, guint32 index)
{
  return (guint64 *) self->rows->data + (gsize) index * self->stride;
}

static inline gpointer
jug_state_table_get_record (const JugStateTable *self, guint32 index)
{
  return jug_state_table_get_key (self, index) + self->words;
}
