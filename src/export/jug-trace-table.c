/* A search as a table, with a row for each step. */
#include "core/analysis/jug-trace.h"
#include "export/jug-data-table.h"
#include "export/jug-writers.h"

#define MOST_WAITING 100 /* listed in a cell, which a spreadsheet limits to 32767 characters */
#define WIDEST_LIST 60   /* characters; a longer one is still all there */

static const char *const headings[] = { "step", "from",    "moves", "g",      "h", "new",
                                        "seen", "waiting", "count", "result", NULL };

static char *
print_cost (const JugTrace *trace, JugWide cost)
{
  g_auto (JugInteger) value;

  mpz_init (value);
  jug_integer_set_wide (value, cost);
  return cost >= JUG_HOPELESS ? g_strdup ("infinite")
                              : jug_puzzle_cost_to_notation (&trace->puzzle, value);
}

/* "fill B (3, 5); pour A B (0, 3)". */
static char *
print_tried (const JugTrace *trace, guint step, gboolean fresh)
{
  static const char *const kinds[JUG_N_MOVE_KINDS] = { "fill", "empty", "pour" };
  JugMove moves[JUG_MAX_MOVES];
  guint count = jug_trace_list_tried (trace, step, fresh, moves);
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < count; i++)
    {
      JugStep made =
          jug_move_apply (&trace->puzzle, &trace->nodes[trace->steps[step].from].state, moves[i]);
      g_autofree char *state = jug_puzzle_state_to_notation (&trace->puzzle, &made.after);

      g_string_append_printf (list, "%s%s", i > 0 ? "; " : "", kinds[jug_move_get_kind (moves[i])]);
      if (moves[i].from != JUG_OUTSIDE)
        g_string_append_printf (list, " %s", jug_letter (moves[i].from));
      if (moves[i].to != JUG_OUTSIDE)
        g_string_append_printf (list, " %s", jug_letter (moves[i].to));
      g_string_append_printf (list, " %s", state);
    }
  return g_string_free (list, FALSE);
}

/* In a search by cost, each state is followed by its g + h. */
static char *
print_waiting (const JugTrace *trace, const GArray *waiting)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < MIN (waiting->len, MOST_WAITING); i++)
    {
      const JugTraceNode *node = &trace->nodes[g_array_index (waiting, guint, i)];
      g_autofree char *state = jug_puzzle_state_to_notation (&trace->puzzle, &node->state);
      g_autofree char *cost =
          jug_trace_has_costs (trace) ? print_cost (trace, node->priority.cost) : NULL;
      g_autofree char *entry = g_strjoin (" ", state, cost, NULL);

      g_string_append_printf (list, "%s%s", i > 0 ? "; " : "", entry);
    }
  return g_string_free (g_string_append (list, waiting->len > MOST_WAITING ? "; ..." : ""), FALSE);
}

static GStrv
dup_step (const JugTrace *trace, guint step)
{
  static const char *const ends[] = { [JUG_OUTCOME_SOLVED] = "goal",
                                      [JUG_OUTCOME_IMPOSSIBLE] = "impossible",
                                      [JUG_OUTCOME_LIMIT] = "stopped" };
  guint from = trace->steps[step].from;
  gboolean has_node = from != JUG_NO_NODE;
  const JugTraceNode *node = &trace->nodes[has_node ? from : 0];
  g_autoptr (GArray) waiting = jug_trace_list_waiting (trace, step);
  char *cells[] = {
    g_strdup_printf ("%u", step),
    has_node ? jug_puzzle_state_to_notation (&trace->puzzle, &node->state) : g_strdup (""),
    has_node ? g_strdup_printf ("%u", node->depth) : g_strdup (""),
    has_node ? print_cost (trace, node->cost) : g_strdup (""),
    has_node && trace->kind == JUG_TRACE_ASTAR
        ? print_cost (trace, node->priority.cost - node->cost)
        : g_strdup (""),
    print_tried (trace, step, TRUE),
    print_tried (trace, step, FALSE),
    print_waiting (trace, waiting),
    g_strdup_printf ("%u", waiting->len),
    g_strdup (step == trace->last ? ends[trace->end] : ""),
    NULL,
  };

  G_STATIC_ASSERT (sizeof cells == sizeof headings);
  return g_memdup2 (cells, sizeof cells);
}

static GStrv
dup_row (gconstpointer trace, guint row)
{
  return row > 0 ? dup_step (trace, row - 1) : g_strdupv ((GStrv) headings);
}

void
jug_write_trace_table (JugOutput *output, const JugExport *request)
{
  JugTraceKind kind = jug_trace_choose_kind (request->scene, request->choices.value[0]);
  g_autoptr (JugTrace) trace = jug_trace_new (&request->scene->puzzle, kind, output->cancellable);
  JugDataTable table = { "search", trace->last + 2, dup_row, trace };

  for (guint row = 0; request->format == JUG_FORMAT_XLSX && row < table.n_rows
                      && jug_output_advance (output, 0, 1);
       row++)
    {
      g_auto (GStrv) cells = dup_row (trace, row);

      for (guint i = 0; cells[i] != NULL; i++)
        table.widths[i] = CLAMP (strlen (cells[i]), table.widths[i], WIDEST_LIST);
    }
  jug_write_data_table (output, request->format, &table);
}
