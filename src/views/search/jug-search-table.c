/* A search as the table that is written by hand: a row for each step. */
#include "draw/jug-text-table.h"
#include "explain/pictures/jug-search-words.h"
#include "views/search/jug-search-tab.h"

#include <glib/gi18n-lib.h>

#define SEPARATOR "   "
#define LONGEST_REST 8       /* characters, as in "   … +12" */
#define CHARACTER_WIDTH 0.47 /* ems, generously, in a list of states */

enum
{
  COLUMN_STEP,
  COLUMN_FROM,
  COLUMN_NEW,
  COLUMN_WAITING,
  N_COLUMNS,
};

typedef struct
{
  const JugTrace *trace;
  const JugPalette *palette;
  guint room; /* characters, for each of the two lists */
} Table;

static char *
say_state (const JugTrace *trace, guint index, gboolean total)
{
  g_autofree char *state = jug_puzzle_state_to_string (&trace->puzzle, &trace->nodes[index].state);
  g_autofree char *cost =
      jug_trace_has_costs (trace) ? jug_say_node_cost (trace, &trace->nodes[index], total) : NULL;

  return g_strjoin (": ", state, cost, NULL);
}

/* The nodes that step @row found, or those that wait after it: as many as fit, then how many more.
 */
static char *
list_nodes (const Table *self, guint row, gboolean found)
{
  const JugTrace *trace = self->trace;
  const JugTraceStep *step = &trace->steps[row];
  g_autoptr (GArray) waiting = found ? NULL : jug_trace_list_waiting (trace, row);
  guint count = found ? step->n_new : waiting->len;
  GString *list = g_string_new (count == 0 ? "—" : "");

  for (guint i = 0; i < count; i++)
    {
      g_autofree char *item = found ? jug_say_arrival (trace, &trace->nodes[step->first_new + i])
                                    : say_state (trace, g_array_index (waiting, guint, i), TRUE);
      glong length = g_utf8_strlen (list->str, -1) + g_utf8_strlen (item, -1);

      g_string_append (list, i > 0 ? SEPARATOR : "");
      if (length + (i + 1 < count ? LONGEST_REST : 0) > self->room)
        {
          g_string_append_printf (list, "… +%u", count - i);
          break;
        }
      g_string_append (list, item);
    }
  return g_string_free (list, FALSE);
}

static char *
get_cell (gconstpointer data, guint64 row, guint column, JugTextStyle *style)
{
  const Table *self = data;
  const JugTrace *trace = self->trace;
  const JugTraceStep *step = &trace->steps[row];

  if (column == COLUMN_STEP)
    {
      style->colour = self->palette->dim;
      return g_strdup_printf ("%u", (guint) row);
    }
  if (row == trace->last && trace->solution != NULL && column != COLUMN_WAITING)
    style->colour = self->palette->goal;
  if (column == COLUMN_FROM)
    return step->from != JUG_NO_NODE ? say_state (trace, step->from, FALSE) : NULL;
  if (row == trace->last && column == COLUMN_NEW)
    return trace->solution != NULL ? g_strdup (_ ("This is the goal")) : NULL;
  return list_nodes (self, row, column == COLUMN_NEW);
}

static const char *
name_waiting (const JugTrace *trace)
{
  if (jug_trace_has_costs (trace))
    return _ ("Waiting, least first");
  return jug_trace_has_stack (trace) ? _ ("The way back (the stack)")
                                     : _ ("Waiting, in turn (the queue)");
}

static void
paint (gconstpointer data, JugCanvas *canvas, const JugFrame *frame, JugLayer layer)
{
  const JugTrace *trace = data;
  JugBox body = jug_search_paint_words (trace, canvas, frame, layer);
  Table self = { trace, canvas->palette };
  guint position = jug_moment_get_latest (frame->now);
  double characters =
      body.width / canvas->em / CHARACTER_WIDTH - (jug_trace_has_costs (trace) ? 26 : 12);
  g_autofree char *from = jug_say_from_heading (trace);
  JugTextTable table = {
    N_COLUMNS,
    trace->last + 1,
    trace->last - position,
    position,
    { _ ("Step"), from, _ ("Moves that give something new"), name_waiting (trace) },
    { JUG_ALIGN_END, JUG_ALIGN_START, JUG_ALIGN_START, JUG_ALIGN_START },
    get_cell,
    &self,
  };
  JugShownRows shown;

  if (layer != JUG_LAYER_STEP)
    return;
  characters -= jug_search_count_state_characters (&trace->puzzle);
  self.room = (guint) MAX (0, characters / 2);
  shown = jug_text_table_draw (canvas, body, &table);
  shown.box.height *= shown.count;
  for (guint i = 0; i < shown.count; i++)
    jug_frame_add_spot (
        frame, (JugSpot){ jug_box_take_top (&shown.box, shown.box.height / (shown.count - i)),
                          .id = shown.first + i });
}

static JugAction
activate (gconstpointer data, const JugScene *scene, guint64 position, const JugSpot *spot)
{
  return (JugAction){ JUG_ACTION_SEEK, spot->id };
}

const JugView jug_search_table_view = {
  .id = "search-table",
  .title = N_ ("Table"),
  JUG_SEARCH_VIEW_FIELDS,
  .paint = paint,
  .activate = activate,
};
