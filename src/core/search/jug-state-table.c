#include "core/search/jug-state-table.h"

/* Open addressing. A slot's low bits hold an index plus one, and its spare high bits hold more of
 * the hash, so that most mismatches are seen without reading the row. */

enum
{
  FIRST_BITS = 6,
  LAST_BITS = 31,
  LOOK_AHEAD = 16,
};

void
jug_state_table_init (JugStateTable *self, JugBudget *budget, guint words, gsize record_size)
{
  *self = (JugStateTable){
    .budget = budget,
    .rows = jug_budget_add_block (budget),
    .slots = jug_budget_add_block (budget),
    .words = words,
    .stride = words + (record_size + sizeof (guint64) - 1) / sizeof (guint64),
  };
}

static inline guint64
hash_key (const JugStateTable *self, const guint64 *key)
{
  guint64 hash = jug_hash_word (key[0]);

  for (guint i = 1; i < self->words; i++)
    hash = jug_hash_word (hash ^ key[i]);
  return hash;
}

static inline guint32
index_mask (const JugStateTable *self)
{
  return (1U << self->bits) - 1;
}

static inline gboolean
holds (const JugStateTable *self, guint32 index, const guint64 *key)
{
  const guint64 *row = jug_state_table_get_key (self, index);

  return row[0] == key[0]
         && (self->words == 1 || memcmp (row, key, self->words * sizeof *key) == 0);
}

/* The slot that holds @key, or else the free one where it belongs. */
static inline guint32 *
locate (const JugStateTable *self, const guint64 *key, guint32 *tag)
{
  guint32 *slots = self->slots->data;
  guint32 mask = index_mask (self);
  guint64 hash = hash_key (self, key);
  guint32 at = hash >> (64 - self->bits);

  *tag = (guint32) (hash >> 32) << self->bits;
  while (slots[at] != 0
         && ((slots[at] & ~mask) != *tag || !holds (self, (slots[at] & mask) - 1, key)))
    at = (at + 1) & mask;
  return &slots[at];
}

void
jug_state_table_prefetch (const JugStateTable *self, const guint64 *key)
{
  if (self->bits > 0)
    __builtin_prefetch ((guint32 *) self->slots->data
                        + (hash_key (self, key) >> (64 - self->bits)));
}

guint32
jug_state_table_find (const JugStateTable *self, const guint64 *key)
{
  guint32 tag;

  if (self->size == 0)
    return JUG_NO_STATE;
  return (*locate (self, key, &tag) & index_mask (self)) - 1;
}

static gboolean
grow (JugStateTable *self)
{
  guint bits = MAX (self->bits + 1, FIRST_BITS);

  if (!jug_budget_renew (self->budget, self->slots,
                         bits > LAST_BITS ? G_MAXSIZE : sizeof (guint32) << bits))
    return FALSE;
  self->bits = bits;
  for (guint32 i = 0; i < self->size; i++)
    {
      guint32 tag;
      guint32 *slot = locate (self, jug_state_table_get_key (self, i), &tag);

      *slot = tag | (i + 1);
      jug_state_table_prefetch (
          self, jug_state_table_get_key (self, MIN (i + LOOK_AHEAD, self->size - 1)));

      /* The first writes each fault in a page, which is slow, so they poll every time. */
      if (i < self->size >> 12 ? !jug_budget_poll (self->budget)
                               : !jug_budget_tick (self->budget, 4))
        return FALSE;
    }
  return TRUE;
}

guint32
jug_state_table_add (JugStateTable *self, const guint64 *key)
{
  gsize row_size = self->stride * sizeof *key;
  guint32 *slot;
  guint64 *row;
  guint32 tag;

  if (self->size >= index_mask (self) / 8 * 5 && !grow (self))
    return JUG_NO_STATE;
  slot = locate (self, key, &tag);
  if (*slot != 0)
    return (*slot & index_mask (self)) - 1;

  if (!jug_budget_reserve (self->budget, self->rows, (self->size + 1) * row_size))
    return JUG_NO_STATE;
  row = jug_state_table_get_key (self, self->size);
  for (guint i = 0; i < self->stride; i++)
    row[i] = i < self->words ? key[i] : 0;
  *slot = tag | ++self->size;
  return self->size - 1;
}
