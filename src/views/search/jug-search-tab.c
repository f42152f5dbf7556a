#include "views/search/jug-search-tab.h"

#include "explain/jug-words.h"

#include "draw/jug-caption.h"
#include "explain/pictures/jug-search-words.h"

#include <glib/gi18n-lib.h>

#define LONGEST_STATE 34 /* characters, so that two fit side by side */
#define LARGEST_QUICK 100

const char *
jug_search_name_choice (guint choice)
{
  if (choice > JUG_N_TRACE_KINDS)
    return NULL;
  return _ ((choice == 0 ? jug_method_get (0) : jug_trace_kind_get_method (choice - 1))->title);
}

guint
jug_search_count_characters (const JugPuzzle *puzzle)
{
  g_autofree char *units = g_strdup_printf ("%" G_GUINT64_FORMAT, jug_puzzle_get_highest (puzzle));
  g_autofree char *least = jug_puzzle_number_to_string (puzzle, 1);

  /* A level is at most that many of the least amount: "15" of "1/12", or "40" of "0.5". */
  return strlen (units) + strlen (least) - 1;
}

guint
jug_search_count_state_characters (const JugPuzzle *puzzle)
{
  return puzzle->n_jugs * (jug_search_count_characters (puzzle) + strlen (", "));
}

char *
jug_search_say_why_unavailable (const JugScene *scene)
{
  guint length = jug_search_count_state_characters (&scene->puzzle);

  /* On paper, a search of a vat that the tap can raise for ever would never end. */
  if (jug_puzzle_is_endless (&scene->puzzle))
    return jug_say_unsuited (&scene->puzzle);
  return jug_say_why_no_search (&scene->puzzle, length > LONGEST_STATE);
}

gboolean
jug_search_is_slow (const JugScene *scene)
{
  return scene->puzzle.n_jugs > 2 || jug_puzzle_get_largest (&scene->puzzle) > LARGEST_QUICK;
}

gpointer
jug_search_prepare (const JugScene *scene, const JugChoices *choices, GCancellable *cancellable)
{
  return jug_trace_new (&scene->puzzle,
                        jug_trace_choose_kind (scene, choices->value[JUG_SEARCH_OPTION]),
                        cancellable);
}

char *
jug_search_describe (gconstpointer trace, const JugScene *scene, guint64 position)
{
  return jug_describe_search (trace, scene, position);
}

guint64
jug_search_count_steps (gconstpointer trace)
{
  return ((const JugTrace *) trace)->last;
}

char *
jug_search_name_step (gconstpointer trace, guint64 position)
{
  return jug_say_search_position (position);
}

JugBox
jug_search_paint_words (const JugTrace *trace, JugCanvas *canvas, const JugFrame *frame,
                        JugLayer layer)
{
  JugAreas areas = jug_canvas_divide (canvas, 1, trace->kind == JUG_TRACE_ASTAR ? 3 : 2);
  guint position = jug_moment_get_latest (frame->now);
  gboolean compared = position == trace->last && !frame->exported;
  JugTextStyle style = { 0 };
  g_autofree char *heading = NULL;
  g_autofree char *step = NULL;
  g_autofree char *caption = NULL;

  if (layer != JUG_LAYER_STEP)
    return areas.body;
  heading = jug_say_search_heading (trace, position);
  step = jug_say_search_step (trace, position);
  caption = g_strjoin ("\n", step,
                       compared ? jug_say_search_difference (trace, frame->scene) : NULL, NULL);
  if (position == trace->last && trace->end != JUG_OUTCOME_LIMIT)
    style.colour = trace->solution != NULL ? canvas->palette->goal : canvas->palette->warning;
  jug_draw_heading (canvas, areas.heading, heading, style);
  jug_draw_caption (canvas, areas.caption, caption, (JugTextStyle){ 0 });
  return areas.body;
}

const JugTab jug_search_tab = { N_ ("Search"), { &jug_search_tree_view, &jug_search_table_view } };
