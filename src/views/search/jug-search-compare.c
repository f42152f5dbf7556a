/* The searches side by side: a bar for the size of each one's tree. */
#include "draw/jug-caption.h"
#include "explain/jug-words.h"
#include "explain/pictures/jug-search-words.h"
#include "views/common/jug-marks.h"
#include "views/search/jug-search-tab.h"

#include <glib/gi18n-lib.h>

/* In ems. */
#define NAME_WIDTH 13
#define RESULT_WIDTH 15
#define TALLEST_ROW 4

typedef struct
{
  JugTrace *traces[JUG_N_TRACE_KINDS];
  guint most_nodes;
} Comparison;

static gpointer
prepare (const JugScene *scene, const JugChoices *choices, GCancellable *cancellable)
{
  Comparison *self = g_new0 (Comparison, 1);

  for (JugTraceKind kind = 0; kind < JUG_N_TRACE_KINDS; kind++)
    {
      self->traces[kind] = jug_trace_new (&scene->puzzle, kind, cancellable);
      self->most_nodes = MAX (self->most_nodes, self->traces[kind]->n_nodes);
    }
  return self;
}

static void
comparison_free (gpointer data)
{
  Comparison *self = data;

  for (JugTraceKind kind = 0; kind < JUG_N_TRACE_KINDS; kind++)
    jug_trace_free (self->traces[kind]);
  g_free (self);
}

static void
draw_row (JugCanvas *canvas, const JugFrame *frame, JugBox row, const JugTrace *trace, guint most)
{
  const char *name = jug_search_name_choice (trace->kind + 1);
  JugBox button = jug_box_take_left (&row, NAME_WIDTH * canvas->em);
  g_autofree char *result = jug_say_search_effort (trace);
  JugBox bar;

  if (frame->exported)
    jug_text_fit (canvas, button, name, (JugTextStyle){ .bold = TRUE, .across = JUG_ALIGN_END });
  jug_draw_button (canvas, frame, (JugSpot){ button, .id = trace->kind }, name,
                   canvas->palette->accent);
  jug_box_take_left (&row, canvas->em);
  bar = jug_box_take_left (&row,
                           MAX (0, row.width - RESULT_WIDTH * canvas->em) * trace->n_nodes / most);
  jug_fill_rounded (canvas, jug_box_inset (bar, 0, 0.2 * canvas->em), 0.25 * canvas->em,
                    trace->end == JUG_OUTCOME_LIMIT ? canvas->palette->faint
                                                    : canvas->palette->dim);
  jug_box_take_left (&row, 0.6 * canvas->em);
  jug_text_fit (canvas, row, result, (JugTextStyle){ .across = JUG_ALIGN_START });
}

static void
paint (gconstpointer data, JugCanvas *canvas, const JugFrame *frame, JugLayer layer)
{
  const Comparison *self = data;
  JugAreas areas = jug_canvas_divide (canvas, 1, 1);
  double height = MIN (areas.body.height / JUG_N_TRACE_KINDS, TALLEST_ROW * canvas->em);
  JugBox rows = jug_box_inset (areas.body, 0, (areas.body.height - JUG_N_TRACE_KINDS * height) / 2);

  if (layer != JUG_LAYER_STILL)
    return;
  jug_draw_heading (canvas, areas.heading, _ ("How many boxes does each search draw?"),
                    (JugTextStyle){ 0 });
  jug_draw_caption (canvas, areas.caption,
                    _ ("Each box is one state of the jugs. A shorter bar means less searching."),
                    (JugTextStyle){ 0 });
  for (JugTraceKind kind = 0; kind < JUG_N_TRACE_KINDS; kind++)
    draw_row (canvas, frame,
              jug_box_inset (jug_box_take_top (&rows, height), 0, height / 2 - 1.1 * canvas->em),
              self->traces[kind], self->most_nodes);
}

static char *
describe (gconstpointer data, const JugScene *scene, guint64 position)
{
  const Comparison *self = data;
  GString *text = g_string_new (_ ("How many boxes does each search draw?"));

  for (JugTraceKind kind = 0; kind < JUG_N_TRACE_KINDS; kind++)
    {
      g_autofree char *result = jug_say_search_effort (self->traces[kind]);

      g_string_append_printf (text, "\n%s\n%s", jug_search_name_choice (kind + 1), result);
    }
  return g_string_free (text, FALSE);
}

/* It has no steps, and must not borrow the moves of the jugs, which are not beside it. */
static guint64
count_steps (gconstpointer data)
{
  return 0;
}

static char *
name_step (gconstpointer data, guint64 position)
{
  return g_strdup (_ ("No steps"));
}

static JugAction
activate (gconstpointer data, const JugScene *scene, guint64 position, const JugSpot *spot)
{
  return (JugAction){ JUG_ACTION_CHOOSE, .choices.value[JUG_SEARCH_OPTION] = spot->id + 1,
                      .view = jug_search_tree_view.id };
}

const JugView jug_search_compare_view = {
  .id = "search-compare",
  .title = N_ ("Compare"),
  .tip = N_ ("Click a search to see its tree"),
  .flags = JUG_VIEW_SPOILS | JUG_VIEW_WIDE,
  .unavailable_reason = jug_search_say_why_unavailable,
  .is_slow = jug_search_is_slow,
  .prepare = prepare,
  .free = comparison_free,
  .paint = paint,
  .describe = describe,
  .count_steps = count_steps,
  .name_step = name_step,
  .activate = activate,
};
