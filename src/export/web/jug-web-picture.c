/* A picture of a web page is a list of still frames, and the script shows one at a time. */
#include "explain/jug-words.h"
#include "export/web/jug-web-book.h"

#define SIZE ((JugPoint){ 440, 460 })
#define WIDE_SIZE ((JugPoint){ 900, 420 }) /* also, for a picture that has a laptop to itself */
#define MOST_FRAMES 64

typedef struct
{
  JugPicture *picture;
  guint64 position;
  char *name; /* of its step; may be NULL */
} Frame;

typedef struct
{
  JugWebBook *book;
  const JugPageViews *views;
  GArray *frames;
  const char *kind;
  guint opening; /* the frame to show first */
} Film;

static void
frame_clear (gpointer data)
{
  Frame *frame = data;

  jug_picture_unref (frame->picture);
  g_free (frame->name);
}

/* Takes @picture, which may be NULL, and @name. */
static void
add_frame (Film *self, JugPicture *picture, guint64 position, char *name)
{
  if (picture != NULL)
    g_array_append_vals (self->frames, &(Frame){ picture, position, name }, 1);
  else
    g_free (name);
}

static JugPicture *
prepare (const Film *self, JugScene *scene, const JugChoices *choices)
{
  return jug_output_prepare (self->book->art.output, self->views->picture, scene, choices);
}

/* The first of as many frames as there may be from 0 to @last, with @opening among them. */
static guint64
open_on (Film *self, guint64 opening, guint64 last)
{
  guint64 first = opening < MOST_FRAMES ? 0 : opening - MOST_FRAMES / 2;

  first = MIN (first, last - MIN (last, MOST_FRAMES - 1));
  self->opening = opening - first;
  return first;
}

/* In place of the buttons − and + that the picture has in the window. */
static void
add_scoops (Film *self)
{
  JugChoices choices = self->views->choices;
  JugAmount largest = jug_puzzle_get_largest (&self->views->scene->puzzle);
  guint64 first = 1 + open_on (self, choices.work[0] - 1, largest - 1);

  self->kind = "sizes";
  for (guint64 size = first; size <= largest && size - first < MOST_FRAMES; size++)
    {
      choices.work[0] = (gint64) size;
      add_frame (self, prepare (self, self->views->scene, &choices), 0, NULL);
    }
}

static void
add_steps (Film *self, JugPicture *picture, guint64 step)
{
  guint64 last = jug_picture_get_length (picture);
  guint64 first = open_on (self, MIN (step, last), last);

  self->kind = "steps";
  for (guint64 n = first; n <= last && n - first < MOST_FRAMES; n++)
    add_frame (self, jug_picture_ref (picture), n,
               jug_picture_has_own_steps (picture) ? picture->view->name_step (picture->data, n)
                                                   : jug_say_position (n, last));
}

/* Of a long path, only the finished picture. */
static void
add_moves (Film *self, JugPicture *picture)
{
  guint64 last = jug_picture_get_length (picture);

  self->kind = "moves";
  for (guint64 n = last < MOST_FRAMES ? 0 : last; n <= last; n++)
    add_frame (self, jug_picture_ref (picture), n, NULL);
}

/* The pupil's own route cannot be drawn ahead of time. A graph shows only where they are, and any
 * other picture shows the shortest way there. */
static void
add_states (Film *self, const JugWebTable *table)
{
  const JugPuzzle *puzzle = &self->views->scene->puzzle;
  gboolean is_graph =
      jug_view_get_tab (self->views->picture) == jug_view_get_tab (jug_view_find ("graph"));

  self->kind = "states";
  for (guint32 i = 0; i < MIN (jug_web_table_get_size (table), MOST_FRAMES); i++)
    {
      JugPuzzle onward = *puzzle;
      g_autoptr (JugSolution) way = NULL;
      g_autoptr (JugScene) scene = NULL;

      onward.start = jug_web_table_get_state (table, i);
      way = is_graph ? jug_solution_new_from_moves (&onward, &(JugMove){ 0 }, 0)
                     : jug_web_table_find_way (table, i);
      scene = jug_scene_new (puzzle, NULL, way, self->views->scene);
      scene->playing = TRUE;
      add_frame (self, prepare (self, scene, &self->views->choices),
                 jug_solution_get_length (scene->path), NULL);
    }
}

static void
paint_frame (gconstpointer data, JugCanvas *canvas, guint index)
{
  const Film *self = data;
  const Frame *frame = &g_array_index (self->frames, Frame, index);

  /* A scoop's heading repeats the question, and its caption points to steps that the page lacks. */
  canvas->unheaded = canvas->uncaptioned = g_str_equal (self->kind, "sizes");
  jug_picture_paint (frame->picture, canvas,
                     &(JugFrame){ .now.move = frame->position, .exported = TRUE });
}

static void
write_layout (const Film *self, JugPoint size)
{
  JugWebBook *book = self->book;
  guint first = jug_web_art_paint (&book->art, size, self->frames->len, paint_frame, self);

  JUG_WEB_JSON_ADD_LIST (book->json, "", first, size.x, size.y);
}

static void
write_film (const Film *self, const char *key)
{
  JugWebBook *book = self->book;

  g_string_append_printf (book->json, "\"%s\":{\"kind\":\"%s\",\"opening\":%u,", key, self->kind,
                          self->opening);
  g_string_append (book->json, "\"layouts\":[");
  write_layout (self, SIZE);
  if (self->views->picture->flags & JUG_VIEW_WIDE && !self->views->jugs)
    write_layout (self, WIDE_SIZE);
  jug_web_json_close (book->json, "],\"frames\":[");
  for (guint i = 0; i < self->frames->len; i++)
    {
      const Frame *frame = &g_array_index (self->frames, Frame, i);

      g_string_append_c (book->json, '{');
      jug_web_book_take_text (book, "name", g_strdup (frame->name));
      jug_web_book_take_text (book, "words",
                              jug_picture_describe (frame->picture, frame->position));
      jug_web_json_close (book->json, "},");
    }
  jug_web_json_close (book->json, "]},");
}

void
jug_web_write_picture (JugWebBook *book, const char *key, const JugPageViews *views, guint64 step,
                       const JugWebTable *table)
{
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (Frame));
  Film self = { book, views, frames };
  g_autoptr (JugPicture) picture = prepare (&self, views->scene, &views->choices);

  if (picture == NULL)
    return;
  g_array_set_clear_func (frames, frame_clear);
  if (views->picture == jug_view_find ("euclid") && step == 0 && views->choices.work[0] > 0)
    add_scoops (&self);
  else if (jug_picture_has_own_steps (picture) || !views->jugs)
    add_steps (&self, picture, step);
  else if (table != NULL)
    add_states (&self, table);
  else
    add_moves (&self, picture);
  if (frames->len > 0)
    write_film (&self, key);
}
