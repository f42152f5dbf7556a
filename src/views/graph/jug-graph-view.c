/* The state graph: the backdrop and the trail, with a legend and a sentence on what is shown. */
#include "core/arithmetic/jug-verdict.h"
#include "explain/jug-words.h"
#include "views/graph/jug-backdrop.h"
#include "views/graph/jug-neighbourhood.h"
#include "views/graph/jug-trail.h"
#include "views/jug-old.h"

#include <glib/gi18n-lib.h>

#define FEW_STATES 300

enum
{
  OPTION_BILLIARD,
  OPTION_WHOLE,
};

static gboolean
has_two_jugs (const JugScene *scene, const JugChoices *choices)
{
  return scene->puzzle.n_jugs == 2;
}

static gboolean
has_layers (const JugScene *scene, const JugChoices *choices)
{
  g_auto (JugInteger) count;

  mpz_init (count);
  return !scene->concealed && jug_solution_get_length (scene->path) > 0
         && jug_layout_choose_kind (&scene->puzzle) == JUG_LAYOUT_LAYERS
         && (!jug_count_states (&scene->puzzle, count)
             || (mpz_cmp_ui (count, FEW_STATES) > 0 && mpz_cmp_ui (count, JUG_LAYERS_BUDGET) <= 0));
}

static gpointer
prepare (const JugScene *scene, const JugChoices *choices, GCancellable *cancellable)
{
  JugLayout layout = jug_layout_make (scene, choices->value[OPTION_BILLIARD] != 0, cancellable);
  guint64 length = jug_solution_get_length (scene->path);

  /* Beside all the layers of a large graph, the path would be a speck. */
  if (layout.kind == JUG_LAYOUT_LAYERS && !choices->value[OPTION_WHOLE] && length > 0
      && jug_space_get_size (layout.space) > FEW_STATES)
    jug_layout_crop (&layout, MIN (length + 1, G_MAXUINT32));
  return g_memdup2 (&layout, sizeof layout);
}

static char *
say_size (const JugLayout *layout)
{
  g_autofree char *number = NULL;
  g_auto (JugInteger) count;

  mpz_init (count);
  if (layout->scene->concealed)
    return g_strdup (layout->scene->playing ? _ ("Click a state next to yours to make that move.")
                                            : _ ("The rest is hidden with the answer."));
  if (layout->space != NULL)
    mpz_set_ui (count, jug_space_get_size (layout->space));
  else if (!jug_count_states (&layout->scene->puzzle, count))
    return g_strdup (_ ("There are too many states to count here."));

  if (mpz_sizeinbase (count, 10) > 15)
    {
      g_autofree char *digits = jug_number_to_string (count, 1, FALSE);

      return g_strdup_printf (_ ("The number of states in reach has %zu digits."), strlen (digits));
    }
  number = jug_say_count (mpz_get_ui (count));
  return g_strdup_printf (ngettext ("%s state can be reached.", "%s states can be reached.",
                                    jug_plural (mpz_get_ui (count))),
                          number);
}

/* What the layout means or, more urgently, what it leaves out. */
static const char *
say_layout (const JugLayout *layout, gboolean resolved)
{
  if (layout->kind == JUG_LAYOUT_NEIGHBOURHOOD)
    return _ ("Only the path and the moves from the current state are drawn.");
  if (jug_solution_get_length (layout->scene->path) > JUG_MAX_TRAIL)
    return resolved ? _ ("Only the latest moves are drawn.")
                    : _ ("They are too close to tell apart, and only the latest moves are drawn.");
  if (layout->kind == JUG_LAYOUT_LAYERS
      && layout->n_layers < jug_space_get_n_layers (layout->space))
    return resolved ? _ ("Those farther away than the path goes are left out.")
                    : _ ("The grey shows those no farther away than the path goes.");
  if (!resolved && layout->space != NULL)
    return _ ("They are too close to tell apart, so the grey shows where they lie.");
  if (!resolved)
    return _ ("They are too close to tell apart, so only the path is drawn.");
  if (layout->kind == JUG_LAYOUT_LAYERS)
    return _ ("Moves that do not lead one column on are left out.");
  if (layout->kind == JUG_LAYOUT_TRIANGLE)
    return _ ("The total never changes, so each pour runs parallel to a side.");
  if (layout->kind == JUG_LAYOUT_BILLIARD)
    return _ ("The path bounces off the sides like a billiard ball.");
  return jug_plane_shows_moves (layout) ? _ ("Each line is a move.")
                                        : _ ("Only the moves of the path are drawn.");
}

static char *
say_caption (const JugLayout *layout, const JugChart *chart)
{
  g_autofree char *size = say_size (layout);
  const char *scale = chart != NULL && chart->stretched ? _ ("The axes differ in scale.") : NULL;

  if (layout->scene->concealed)
    return g_steal_pointer (&size);
  return JUG_SAY_ALL (size, say_layout (layout, chart == NULL || chart->resolved), scale);
}

static void
draw_footer (JugCanvas *canvas, const JugLayout *layout, const JugChart *chart, JugBox box)
{
  const JugPuzzle *puzzle = &layout->scene->puzzle;
  const JugOutcome *outcome = layout->scene->outcome;
  gboolean missed = outcome != NULL && outcome->kind == JUG_OUTCOME_IMPOSSIBLE;
  gboolean moves = jug_solution_get_length (layout->scene->path) > 0 || layout->scene->playing;
  g_autofree char *caption = say_caption (layout, chart);
  JugKey keys[8] = { { C_ ("state", "Start"), jug_key_mark, JUG_MARK_START } };
  guint count = 1;

  if (!missed || jug_layout_is_plane (layout))
    keys[count++] =
        (JugKey){ C_ ("state", "Goal"), jug_key_mark, missed ? JUG_MARK_MISSED : JUG_MARK_GOAL };
  if (!moves && layout->space != NULL)
    keys[count++] = (JugKey){ C_ ("state", "In reach"), jug_key_mark, JUG_MARK_STATE };
  if (!moves && layout->space != NULL && jug_layout_is_plane (layout))
    keys[count++] = (JugKey){ C_ ("state", "Out of reach"), jug_key_mark, JUG_MARK_UNREACHED };
  if (moves)
    keys[count++] = (JugKey){ C_ ("state", "Now"), jug_key_mark, JUG_MARK_CURRENT };
  if (moves && puzzle->tap)
    keys[count++] = (JugKey){ C_ ("move", "Fill"), jug_key_move, JUG_MOVE_FILL };
  if (moves && puzzle->drain)
    keys[count++] = (JugKey){ C_ ("move", "Empty"), jug_key_move, JUG_MOVE_EMPTY };
  if (moves)
    keys[count++] = (JugKey){ C_ ("move", "Pour"), jug_key_move, JUG_MOVE_POUR };

  jug_draw_legend (canvas, jug_box_take_top (&box, 1.7 * canvas->em), keys, count);
  jug_text_fit (canvas, box, caption, (JugTextStyle){ .ems = 0.95 });
}

static void
paint (gconstpointer data, JugCanvas *canvas, const JugFrame *unused_frame, JugLayer layer)
{
  const JugLayout *layout = data;
  JugBox footer;
  JugBox box = jug_canvas_split_footer (canvas, &footer);
  JugChart chart;

  if (layout->kind == JUG_LAYOUT_NEIGHBOURHOOD)
    {
      if (layer == JUG_LAYER_STILL)
        draw_footer (canvas, layout, NULL, footer);
      jug_draw_neighbourhood (canvas, box, layer);
      return;
    }

  chart = jug_chart_fit (layout, canvas, box);
  if (layer == JUG_LAYER_STILL)
    draw_footer (canvas, layout, &chart, footer);
  jug_save_and_clip (canvas, box);
  if (layer == JUG_LAYER_STILL)
    jug_draw_backdrop (canvas, &chart);
  jug_draw_trail (canvas, &chart, layer);
  cairo_restore (canvas->cr);
}

static JugPoint
get_zoom_limit (gconstpointer data, const JugCanvas *canvas)
{
  const JugLayout *layout = data;
  JugBox footer;

  if (layout->kind == JUG_LAYOUT_NEIGHBOURHOOD)
    return (JugPoint){ 1, 1 };
  return jug_chart_get_zoom_limit (layout, canvas, jug_canvas_split_footer (canvas, &footer));
}

static char *
say_distance (const JugLayout *layout, const JugSpot *spot)
{
  const JugScene *scene = layout->scene;
  g_autofree char *number = NULL;
  guint64 distance = spot->id;

  if (layout->space != NULL)
    {
      guint32 index = jug_space_find (layout->space, &spot->state);

      if (index == JUG_NO_STATE)
        return g_strdup (C_ ("state", "Out of reach"));
      distance = jug_space_get_distance (layout->space, index);
    }
  else if (spot->kind != JUG_SPOT_PATH)
    return NULL;

  number = jug_say_count (distance);
  if (distance == 0)
    return g_strdup (C_ ("state", "Start"));
  /* Every state on a shortest path is as near the start as it can be; on another, perhaps not. */
  if (layout->space == NULL
      && (scene->outcome == NULL || scene->path != scene->outcome->solution
          || !scene->outcome->optimal || !jug_puzzle_counts_moves (&scene->puzzle)))
    return g_strdup_printf (_ ("After move %s"), number);
  return g_strdup_printf (
      ngettext ("%s move from the start", "%s moves from the start", jug_plural (distance)),
      number);
}

static char *
name_spot (gconstpointer data, const JugScene *scene, const JugSpot *spot)
{
  g_autofree char *name = jug_puzzle_state_to_string (&scene->puzzle, &spot->state);
  g_autofree char *distance = say_distance (data, spot);

  return g_strjoin ("\n", name, distance, NULL);
}

static void
highlight (gconstpointer data, JugCanvas *canvas, const JugFrame *unused_frame, const JugSpot *spot)
{
  const JugLayout *layout = data;
  JugBox footer;
  JugChart chart;

  if (layout->kind == JUG_LAYOUT_NEIGHBOURHOOD)
    return;
  chart = jug_chart_fit (layout, canvas, jug_canvas_split_footer (canvas, &footer));
  jug_save_and_clip (canvas, chart.box);
  jug_fill_rounded (canvas, chart.box, 0, jug_colour_fade (canvas->palette->background, 0.55));
  jug_draw_moves_from (canvas, &chart, &spot->state, 1, FALSE);
  jug_draw_mark (canvas, jug_box_get_centre (spot->box), chart.radius,
                 jug_choose_mark (&OLD (canvas)->scene->puzzle, &spot->state, JUG_MARK_PATH));
  cairo_restore (canvas->cr);
}

static JugAction
activate (gconstpointer data, const JugScene *scene, guint64 position, const JugSpot *spot)
{
  JugState state = jug_solution_get_state (scene->path, position);
  JugAction action = { .kind = JUG_ACTION_MOVE, .position = spot->id };

  if (!scene->playing || !jug_find_move (&scene->puzzle, &state, &spot->state, &action.move))
    action.kind = spot->kind == JUG_SPOT_PATH ? JUG_ACTION_SEEK : JUG_ACTION_NONE;
  return action;
}

static char *
describe (gconstpointer data, const JugScene *scene, guint64 position)
{
  JugState state = jug_solution_get_state (scene->path, position);
  g_autofree char *name = jug_puzzle_state_to_string (&scene->puzzle, &state);
  g_autofree char *size = say_size (data);
  g_autofree char *now = g_strdup_printf (_ ("The current state is %s."), name);
  GString *text = g_string_new (NULL);
  JugMove moves[JUG_MAX_MOVES];
  guint count = jug_list_moves (&scene->puzzle, &state, moves);

  g_string_printf (text, "%s %s", now, size);
  for (guint i = 0; i < count; i++)
    {
      JugStep step = jug_move_apply (&scene->puzzle, &state, moves[i]);
      g_autofree char *move = jug_say_move (moves[i]);
      g_autofree char *after = jug_puzzle_state_to_string (&scene->puzzle, &step.after);

      g_string_append_printf (text, "\n%s: %s", move, after);
    }
  return g_string_free (text, FALSE);
}

const JugView jug_graph_view = {
  .id = "graph",
  .title = N_ ("Graph"),
  .options = { { N_ ("Billiard Table"), .applies = has_two_jugs },
               { N_ ("All States"), .applies = has_layers } },
  .prepare = prepare,
  .free = g_free,
  .paint = paint,
  .describe = describe,
  .get_zoom_limit = get_zoom_limit,
  .name_spot = name_spot,
  .highlight = highlight,
  .activate = activate,
};

const JugTab jug_graph_tab = { N_ ("Graph"), { &jug_graph_view } };
