#include "export/web/jug-web-pool.h"

#include <json-glib/json-glib.h>
#include <math.h>

JugWebPool
jug_web_pool_make (void)
{
  return (JugWebPool){ g_ptr_array_new_with_free_func (g_free),
                       g_hash_table_new (g_str_hash, g_str_equal) };
}

void
jug_web_pool_clear (JugWebPool *self)
{
  g_clear_pointer (&self->numbers, g_hash_table_unref);
  g_clear_pointer (&self->items, g_ptr_array_unref);
}

guint
jug_web_pool_add (JugWebPool *self, const char *text)
{
  gpointer number;
  char *copy;

  text = text != NULL ? text : "";
  if (g_hash_table_lookup_extended (self->numbers, text, NULL, &number))
    return GPOINTER_TO_UINT (number);
  copy = g_strdup (text);
  g_hash_table_insert (self->numbers, copy, GUINT_TO_POINTER (self->items->len));
  g_ptr_array_add (self->items, copy);
  self->bytes += strlen (text);
  return self->items->len - 1;
}

guint
jug_web_pool_take (JugWebPool *self, char *text)
{
  g_autofree char *owned = text;

  return jug_web_pool_add (self, owned);
}

void
jug_web_pool_write (const JugWebPool *self, GString *json)
{
  g_autoptr (JsonArray) array = json_array_sized_new (self->items->len);
  g_autoptr (JsonNode) node = json_node_init_array (json_node_alloc (), array);
  g_autofree char *text = NULL;

  for (guint i = 0; i < self->items->len; i++)
    json_array_add_string_element (array, self->items->pdata[i]);
  text = json_to_string (node, FALSE);
  g_string_append_printf (json, "%s,", text);
}

void
jug_web_json_close (GString *json, const char *closing)
{
  if (json->str[json->len - 1] == ',')
    g_string_truncate (json, json->len - 1);
  g_string_append (json, closing);
}

void
jug_web_json_add_numbers (GString *json, const double *numbers, guint count)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  for (guint i = 0; i < count; i++)
    {
      g_string_append (json,
                       g_ascii_formatd (text, sizeof text, "%.9g", round (100 * numbers[i]) / 100));
      g_string_append_c (json, ',');
    }
}
