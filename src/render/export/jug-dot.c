/* The state graph for Graphviz: every state in reach and every move, with the path marked. */
#include "core/search/jug-space.h"
#include "explain/jug-words.h"
#include "render/export/jug-writers.h"

#include <inttypes.h>

typedef struct
{
  JugOutput *output;
  const JugPuzzle *puzzle;
  const JugSpace *space;
  GHashTable *path; /* by edge: the numbers of the moves that take it, as a GString */
  guint8 *visited;  /* by state: whether the path passes through it */
  char accent[8];
  char goal[8];
  char faint[8];
} Dot;

static void
set_hex (char hex[8], JugColour colour)
{
  g_snprintf (hex, 8, "#%02lx%02lx%02lx", lround (colour.red * 255), lround (colour.green * 255),
              lround (colour.blue * 255));
}

/* Graphviz reads backslashes and, even in plain labels, entities such as “&lt;”. */
static char *
escape (const char *text)
{
  GString *escaped = g_string_new (text);

  g_string_replace (escaped, "\\", "\\\\", 0);
  g_string_replace (escaped, "\"", "\\\"", 0);
  g_string_replace (escaped, "&", "&amp;", 0);
  return g_string_free (escaped, FALSE);
}

static gpointer
get_edge (guint32 state, JugMove move)
{
  return GUINT_TO_POINTER (state << 8 | move.from << 4 | move.to);
}

static void
free_string (gpointer string)
{
  g_string_free (string, TRUE);
}

static void
trace_path (Dot *dot, const JugExport *request)
{
  for (guint64 n = request->first; n < request->first + request->count; n++)
    {
      JugStep step = jug_solution_get_step (request->scene->path, n);
      guint32 from = jug_space_find (dot->space, &step.before);
      GString *numbers = g_hash_table_lookup (dot->path, get_edge (from, step.move));

      if (numbers == NULL)
        g_hash_table_insert (dot->path, get_edge (from, step.move), numbers = g_string_new (NULL));
      g_string_append_printf (numbers, "%s%" PRIu64, numbers->len > 0 ? ", " : "", n);
      dot->visited[from] = dot->visited[jug_space_find (dot->space, &step.after)] = TRUE;
    }
}

static void
write_state (const Dot *dot, guint32 index)
{
  JugState state = jug_space_get_state (dot->space, index);
  g_autofree char *name = jug_puzzle_state_to_string (dot->puzzle, &state);
  gboolean goal = jug_puzzle_is_goal (dot->puzzle, &state);

  jug_output_print (dot->output, "  s%u [label=\"%s\"%s%s%s", index, name,
                    index == 0 ? ", shape=box" : "", goal ? ", peripheries=2" : "",
                    dot->visited[index] ? ", penwidth=2.5" : "");
  if (goal || dot->visited[index])
    jug_output_print (dot->output, ", color=\"%s\"", goal ? dot->goal : dot->accent);
  jug_output_print (dot->output, "];\n");
}

/* Only moves that lead farther from the start rank the states, so columns are distances. */
static void
write_moves (const Dot *dot, guint32 index, guint32 next_layer)
{
  static const char *const styles[JUG_N_MOVE_KINDS] = { "dotted", "dashed", "solid" };
  JugState state = jug_space_get_state (dot->space, index);
  JugMove moves[JUG_MAX_MOVES];
  guint count = jug_list_moves (dot->puzzle, &state, moves);

  for (guint i = 0; i < count; i++)
    {
      JugStep step = jug_move_apply (dot->puzzle, &state, moves[i]);
      guint32 to = jug_space_find (dot->space, &step.after);
      const GString *numbers = g_hash_table_lookup (dot->path, get_edge (index, moves[i]));

      jug_output_print (dot->output, "  s%u -> s%u [style=%s%s", index, to,
                        styles[jug_move_get_kind (moves[i])],
                        to < next_layer ? ", constraint=false" : "");
      if (numbers != NULL)
        {
          g_autofree char *words = jug_say_move (moves[i]);
          g_autofree char *label = escape (words);

          jug_output_print (dot->output, ", label=\"%s. %s\", penwidth=2.5, color=\"%s\"",
                            numbers->str, label, dot->accent);
        }
      jug_output_print (dot->output, "];\n");
    }
}

void
jug_write_dot (JugOutput *output, const JugExport *request)
{
  const JugPalette *palette = jug_palette_get (JUG_PALETTE_PAPER);
  const JugPuzzle *puzzle = &request->scene->puzzle;
  g_autoptr (JugSpace) space = jug_space_new (puzzle, JUG_MAX_DOT_STATES, output->cancellable);
  g_autoptr (GHashTable) path = g_hash_table_new_full (NULL, NULL, NULL, free_string);
  g_autofree guint8 *visited = g_new0 (guint8, JUG_MAX_DOT_STATES);
  g_autofree char *title = escape (request->title);
  Dot dot = { output, puzzle, space, path, visited };
  guint32 size;

  /* The check saw every state fit, so only a lack of memory can have cut the space short. */
  if (space == NULL || !jug_space_is_complete (space))
    {
      jug_output_fail (output, NULL);
      return;
    }
  size = jug_space_get_size (space);
  set_hex (dot.accent, palette->accent);
  set_hex (dot.goal, palette->goal);
  set_hex (dot.faint, palette->faint);
  trace_path (&dot, request);

  jug_output_print (output,
                    "digraph states {\n"
                    "  graph [label=\"%s\", labelloc=t, rankdir=LR, fontname=Sans, fontsize=20];\n"
                    "  node [fontname=Sans];\n"
                    "  edge [fontname=Sans, color=\"%s\", fontcolor=\"%s\"];\n",
                    title, dot.faint, dot.accent);
  for (guint32 i = 0; i < size; i++)
    write_state (&dot, i);
  for (guint32 i = 0; i < size && jug_output_advance (output, i, size); i++)
    write_moves (&dot, i, jug_space_get_layer_start (space, jug_space_get_distance (space, i) + 1));
  jug_output_print (output, "}\n");
}
