#include "core/sets/jug-set-properties.h"

typedef struct
{
  JugKey key;
  guint first_line;
  GString *value;
} Lookup;

static void
gather (const JugProperty *property, guint line, gpointer data)
{
  Lookup *lookup = data;

  if (property->key != lookup->key || *property->value == '\0')
    return;
  if (lookup->first_line == 0)
    lookup->first_line = line;
  else
    g_string_append_c (lookup->value, ' ');
  g_string_append (lookup->value, property->value);
}

char *
jug_set_dup_whole_property (const JugSet *self, guint index, JugKey key)
{
  Lookup lookup = { key, 0, g_string_new (NULL) };

  jug_set_foreach_property (self, index, gather, &lookup);
  return g_string_free (lookup.value, lookup.first_line == 0);
}

char *
jug_set_dup_property (const JugSet *self, guint index, JugKey key)
{
  char *value = jug_set_dup_whole_property (self, index, key);

  return value != NULL ? jug_line_shorten (value) : NULL;
}

guint
jug_set_find_property (const JugSet *self, guint index, JugKey key)
{
  g_autoptr (GString) value = g_string_new (NULL);
  Lookup lookup = { key, 0, value };

  jug_set_foreach_property (self, index, gather, &lookup);
  return lookup.first_line;
}

gboolean
jug_set_append_copy (JugSet *self, const JugSet *other, guint index, GError **error)
{
  if (!jug_set_append (self, jug_set_get_title (other, index), jug_set_get_puzzle (other, index),
                       error))
    return FALSE;
  for (JugKey key = 0; key < JUG_KEY_UNKNOWN; key++)
    {
      g_autofree char *value = jug_set_dup_whole_property (other, index, key);

      jug_set_set_property (self, jug_set_get_size (self) - 1, key, value);
    }
  return TRUE;
}
