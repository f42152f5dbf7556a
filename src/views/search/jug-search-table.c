/* A search as the table that is written by hand: a row for each step. */
#include "draw/jug-text-table.h"
#include "explain/jug-words.h"
#include "explain/pictures/jug-search-words.h"
#include "views/search/jug-search-tab.h"

#include <glib/gi18n-lib.h>

#define SEPARATOR "  "
#define LONGEST_REST 14      /* characters, as in "   and 12 more" */
#define CHARACTER_WIDTH 0.47 /* ems, generously, in a list of states */
#define FOUND_SHARE 0.6      /* of the room for the two lists */
#define MOST_LISTED 4        /* states that wait; a search with more only counts them */
#define LONGEST_COUNT 14     /* characters in such a count, or its heading */

enum
{
  COLUMN_FROM,
  COLUMN_NEW,
  COLUMN_MOVES,
  COLUMN_WAITING,
  N_COLUMNS,
};

typedef struct
{
  const JugTrace *trace;
  const JugPalette *palette;
  gboolean won;
  gboolean counted; /* what waits is not listed */
  double room;      /* characters, for the two lists together */
  const guint *route;
} Table;

static char *
say_state (const JugTrace *trace, guint index, gboolean total)
{
  g_autofree char *state = jug_puzzle_state_to_string (&trace->puzzle, &trace->nodes[index].state);
  g_autofree char *cost =
      jug_trace_has_costs (trace) ? jug_say_node_cost (trace, &trace->nodes[index], total) : NULL;

  return g_strjoin (": ", state, cost, NULL);
}

/* The node of the winning route that @row found, once that is known. */
static guint
find_winner (const Table *self, guint row)
{
  const JugTraceStep *step = &self->trace->steps[row];

  for (guint i = step->first_new; self->won && i < step->first_new + step->n_new; i++)
    if (self->trace->nodes[i].winning && self->trace->nodes[i].depth > 0)
      return i;
  return JUG_NO_NODE;
}

static void
append_item (GString *list, const char *text, JugColour colour, gboolean bold)
{
  g_autofree char *markup = jug_colour_markup (colour, text);

  g_string_append_printf (list, bold ? "%s<b>%s</b>" : "%s%s", list->len > 0 ? SEPARATOR : "",
                          markup);
}

/* Markup for the nodes that step @row found, or those that wait after it: as many as fit, then
 * how many more. In a long list the winner comes first, so that it is never cut. */
static char *
list_nodes (const Table *self, guint row, gboolean found)
{
  const JugTrace *trace = self->trace;
  const JugTraceStep *step = &trace->steps[row];
  g_autoptr (GArray) waiting = found ? NULL : jug_trace_list_waiting (trace, row);
  guint count = found ? step->n_new : waiting->len;
  guint winner = found ? find_winner (self, row) : JUG_NO_NODE;
  g_autofree char *instead = jug_say_instead_of_list (trace, row, found, count);
  double room = self->counted ? self->room - LONGEST_COUNT
                              : self->room * (found ? FOUND_SHARE : 1 - FOUND_SHARE);
  GString *list = g_string_new (NULL);

  if (instead == NULL && !found && self->counted)
    instead = jug_say_count (count);
  if (instead != NULL)
    append_item (list, instead, self->palette->dim, FALSE);
  for (guint i = 0; i < count && instead == NULL; i++)
    {
      guint index = found ? step->first_new + i : g_array_index (waiting, guint, i);
      g_autofree char *item = NULL;
      g_autofree char *rest = jug_say_rest_of_list (count - i);

      if (winner != JUG_NO_NODE && count > 2)
        index = i == 0 ? winner : index - (index <= winner);
      item = found ? jug_say_arrival (trace, NULL, &trace->nodes[index])
                   : say_state (trace, index, TRUE);
      room -= (double) (g_utf8_strlen (item, -1) + strlen (SEPARATOR) * (found ? 2 : 1));
      if (i > 0 && room < (i + 1 < count ? LONGEST_REST : 0))
        {
          append_item (list, rest, self->palette->dim, FALSE);
          break;
        }
      if (found && i > 0)
        append_item (list, jug_say_or (), self->palette->dim, FALSE);
      append_item (list, item, index == winner ? self->palette->goal : self->palette->ink,
                   index == winner);
    }
  return g_string_free (list, FALSE);
}

static char *
get_cell (gconstpointer data, guint64 row, guint column, JugTextStyle *style)
{
  const Table *self = data;
  const JugTrace *trace = self->trace;
  const JugTraceStep *step = &trace->steps[row];

  style->markup = column == COLUMN_NEW || column == COLUMN_WAITING;
  if (style->markup)
    return list_nodes (self, row, column == COLUMN_NEW);
  if (find_winner (self, row) != JUG_NO_NODE)
    {
      style->colour = self->palette->goal;
      style->bold = TRUE;
    }
  if (column == COLUMN_FROM)
    return step->from != JUG_NO_NODE ? say_state (trace, step->from, FALSE) : NULL;
  return step->n_new > 0 ? g_strdup_printf ("%u", trace->nodes[step->first_new].depth) : NULL;
}

static char *
get_route_cell (gconstpointer data, guint64 row, guint column, JugTextStyle *style)
{
  const Table *self = data;
  const JugTraceNode *from = &self->trace->nodes[self->route[row]];
  const JugTraceNode *to = &self->trace->nodes[self->route[row + 1]];

  style->colour = self->palette->goal;
  style->bold = column != COLUMN_FROM;
  if (column == COLUMN_FROM)
    return say_state (self->trace, self->route[row], FALSE);
  return column == COLUMN_NEW ? jug_say_arrival (self->trace, from, to)
                              : g_strdup_printf ("%u", to->depth);
}

static gboolean
waits_too_many (const JugTrace *trace)
{
  g_autoptr (GArray) waiting = jug_trace_list_waiting (trace, trace->last / 2);

  return !jug_trace_has_stack (trace) && waiting->len > MOST_LISTED;
}

/* The last step only gives the result, and so has no row. If the others do not all fit then, the
 * winning ones are shown alone. What waits is left out if the states are too long for it. */
static void
paint (gconstpointer data, JugCanvas *canvas, const JugFrame *frame, JugLayer layer)
{
  const JugTrace *trace = data;
  JugBox body = jug_search_paint_words (trace, canvas, frame, layer);
  guint position = jug_moment_get_latest (frame->now);
  guint rows = (guint) MAX (1, body.height / (JUG_ROW_HEIGHT * canvas->em) - 1);
  guint state = jug_search_count_state_characters (&trace->puzzle);
  double room =
      body.width / canvas->em / CHARACTER_WIDTH - (jug_trace_has_costs (trace) ? 32 : 18) - state;
  g_autoptr (GArray) route = jug_trace_list_route (trace, rows + 1);
  Table self = {
    trace, canvas->palette,      jug_trace_has_won (trace, position), waits_too_many (trace),
    room,  (guint *) route->data
  };
  gboolean route_only = position == trace->last && trace->last > rows && route->len > 1;
  g_auto (GStrv) headings = jug_say_search_columns (trace, route_only, self.counted);
  JugTextTable table = {
    route_only || room < 2 * state ? COLUMN_WAITING : N_COLUMNS,
    route_only ? route->len - 1 : trace->last,
    trace->last - MIN (position + 1, trace->last),
    position,
    { headings[0], headings[1], headings[2], headings[3] },
    { JUG_ALIGN_START, JUG_ALIGN_START, JUG_ALIGN_CENTRE, JUG_ALIGN_START },
    route_only ? get_route_cell : get_cell,
    &self,
  };
  JugShownRows shown;

  if (layer != JUG_LAYER_STEP)
    return;
  shown = jug_text_table_draw (canvas, body, &table);
  for (guint row = shown.first; row < shown.first + shown.count; row++)
    {
      guint step = route_only ? trace->nodes[self.route[row + 1]].added : row;

      jug_frame_add_spot (frame, (JugSpot){ shown.box, .id = step });
      shown.box.y += shown.box.height;
    }
}

static JugAction
activate (gconstpointer data, const JugScene *scene, guint64 position, const JugSpot *spot)
{
  return (JugAction){ JUG_ACTION_SEEK, spot->id };
}

static char *
get_unavailable_reason (const JugScene *scene)
{
  char *reason = jug_search_say_why_unavailable (scene);

  return reason != NULL ? reason : jug_say_why_no_search_table (&scene->puzzle);
}

const JugView jug_search_table_view = {
  .id = "search-table",
  .title = N_ ("Table"),
  JUG_SEARCH_VIEW_FIELDS,
  .unavailable_reason = get_unavailable_reason,
  .paint = paint,
  .activate = activate,
};
