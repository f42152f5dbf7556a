/* The state graph for Graphviz: every state in reach and every move, with the path marked. */
#include "core/search/jug-space.h"
#include "explain/jug-words.h"
#include "export/jug-dot-layout.h"
#include "export/jug-writers.h"

#include <inttypes.h>

#define POINTS_PER_INCH 72

typedef struct
{
  JugOutput *output;
  const JugPuzzle *puzzle;
  const JugSpace *space;
  GHashTable *path; /* by edge: the numbers of the moves that take it, as a GString */
  guint8 *visited;  /* by state: whether the path passes through it */
  const JugDotLayout *layout;
  char accent[8];
  char goal[8];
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

/* Whole numbers, so that no locale can put a comma in one. */
static void
write_point (const Dot *dot, const char *before, JugPoint point)
{
  jug_output_print (dot->output, "%s%ld,%ld", before, lround (point.x), lround (point.y));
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
  write_point (dot, ", pos=\"", dot->layout->centres[index]);
  jug_output_print (dot->output, "\"];\n");
}

static void
write_moves (const Dot *dot, guint32 index)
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
      JugDotArrow arrow = jug_dot_layout_get_arrow (dot->layout, index, to);

      jug_output_print (dot->output, "  s%u -> s%u [style=%s", index, to,
                        styles[jug_move_get_kind (moves[i])]);
      if (numbers != NULL)
        {
          g_autofree char *words = jug_say_move (dot->puzzle, moves[i]);
          g_autofree char *tip = escape (words);

          jug_output_print (dot->output,
                            ", label=\"%s\", tooltip=\"%s\", penwidth=2.5, color=\"%s\"",
                            numbers->str, tip, dot->accent);
          write_point (dot, ", lp=\"", jug_dot_arrow_place_label (&arrow, numbers->str));
          jug_output_print (dot->output, "\"");
        }
      write_point (dot, ", pos=\"e,", arrow.tip);
      for (guint k = 0; k < G_N_ELEMENTS (arrow.curve); k++)
        write_point (dot, " ", arrow.curve[k]);
      jug_output_print (dot->output, "\"];\n");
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
  g_auto (JugDotLayout) layout = { 0 };
  Dot dot = { output, puzzle, space, path, visited, &layout };
  char width[G_ASCII_DTOSTR_BUF_SIZE];
  char height[G_ASCII_DTOSTR_BUF_SIZE];
  guint32 size;

  /* The check saw every state fit, so only a lack of memory can have cut the space short. */
  if (space == NULL || !jug_space_is_complete (space))
    {
      jug_output_fail (output, NULL);
      return;
    }
  size = jug_space_get_size (space);
  layout = jug_dot_layout_make (puzzle, space);
  set_hex (dot.accent, palette->accent);
  set_hex (dot.goal, palette->goal);
  trace_path (&dot, request);

  /* The layout “nop2” keeps the positions given. Other moves are translucent, as Graphviz may
   * draw them over the path. */
  jug_output_print (
      output,
      "digraph states {\n"
      "  graph [label=\"%s\", labelloc=t, fontname=Sans, fontsize=%ld, pad=0.3,\n"
      "         layout=nop2, outputorder=edgesfirst];\n"
      "  node [fontname=Sans, fontsize=13, style=filled, fillcolor=white,\n"
      "        fixedsize=shape, width=%s, height=%s];\n"
      "  edge [fontname=Sans, fontsize=16, color=\"#00000048\", fontcolor=\"%s\"];\n",
      title, MAX (20, lround (layout.middle.x / 16)),
      g_ascii_formatd (width, sizeof width, "%.2f", 2 * layout.radius.x / POINTS_PER_INCH),
      g_ascii_formatd (height, sizeof height, "%.2f", 2 * layout.radius.y / POINTS_PER_INCH),
      dot.accent);
  for (guint32 i = 0; i < size; i++)
    write_state (&dot, i);
  for (guint32 i = 0; i < size && jug_output_advance (output, i, size); i++)
    write_moves (&dot, i);
  jug_output_print (output, "}\n");
}
