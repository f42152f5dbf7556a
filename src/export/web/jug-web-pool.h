/* Strings that are stored once and referred to by number. */
#pragma once

#include <glib.h>

typedef struct
{
  GPtrArray *items; /* in the order that they were first added */
  GHashTable *numbers;
  gsize bytes;
} JugWebPool;

JugWebPool jug_web_pool_make (void);
void jug_web_pool_clear (JugWebPool *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (JugWebPool, jug_web_pool_clear)

/* Both return the string's number. NULL counts as "". */
guint jug_web_pool_add (JugWebPool *self, const char *text);
guint jug_web_pool_take (JugWebPool *self, char *text);

/* Appends a JSON array of the strings. */
void jug_web_pool_write (const JugWebPool *self, GString *json);

/* Every value of a JSON list or object is written with a comma after it. This ends one with
 * @closing, in place of the last comma. */
void jug_web_json_close (GString *json, const char *closing);

/* Appends numbers to two decimal places, each with its comma, the same in every locale. */
void jug_web_json_add_numbers (GString *json, const double *numbers, guint count);

/* Appends them as a list, after @key, which is like "\"box\":" or is "". */
#define JUG_WEB_JSON_ADD_LIST(json, key, ...)                                                      \
  G_STMT_START                                                                                     \
  {                                                                                                \
    const double list_[] = { __VA_ARGS__ };                                                        \
                                                                                                   \
    g_string_append (json, key "[");                                                               \
    jug_web_json_add_numbers (json, list_, G_N_ELEMENTS (list_));                                  \
    jug_web_json_close (json, "],");                                                               \
  }                                                                                                \
  G_STMT_END
