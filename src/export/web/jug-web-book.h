/* The book is all that a published page's script knows, as JSON. data/web/book.js gives its shape.
 * These are the writers of its pieces. Each appends to the JSON, and may stop short once cancelled.
 */
#pragma once

#include "core/lessons/jug-lesson-page.h"
#include "export/web/jug-web-art.h"
#include "export/web/jug-web-table.h"

typedef struct
{
  GString *json;
  JugWebPool texts; /* every text is given by its number here; that of "" is 0 */
  JugWebArt art;
  gboolean hints;
} JugWebBook;

/* Takes @text, which may be NULL, and appends it as the member @key. */
static inline void
jug_web_book_take_text (JugWebBook *self, const char *key, char *text)
{
  g_string_append_printf (self->json, "\"%s\":%u,", key, jug_web_pool_take (&self->texts, text));
}

/* The members "words" and "tallies": the text of the controls, for a set of @n_pages. */
void jug_web_write_words (JugWebBook *book, guint n_pages);

/* One page. Fails only if its puzzle is too large, or when cancelled. */
gboolean jug_web_write_page (JugWebBook *book, const JugSet *set, guint index, GError **error);

/* The member "board": jugs that can make every move of @table or, if that is NULL, that follow the
 * scene's path. */
void jug_web_write_board (JugWebBook *book, JugScene *scene, const JugWebTable *table);

/* The member @key: a picture at each of its own steps, opening on @step; or else at each state of
 * @table; or else at each move of the scene's path. */
void jug_web_write_picture (JugWebBook *book, const char *key, const JugPageViews *views,
                            guint64 step, const JugWebTable *table);
