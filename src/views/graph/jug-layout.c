#include "views/graph/jug-layout.h"

#include "core/arithmetic/jug-verdict.h"

/* A plane needs its states only for distances and for what is out of
 * reach, and its layers are a few states each, which makes every state dearer. */
#define PLANE_BUDGET 200000

#define SIN_60 0.8660254037844386
#define MAX_ASPECT 5.0

JugLayoutKind
jug_layout_choose_kind (const JugPuzzle *puzzle)
{
  if (puzzle->n_jugs == 2)
    return JUG_LAYOUT_RECTANGLE;
  if (puzzle->n_jugs == 3 && !puzzle->tap && !puzzle->drain)
    return JUG_LAYOUT_TRIANGLE;
  return JUG_LAYOUT_LAYERS;
}

static gpointer
build_space (const JugPuzzle *puzzle, GCancellable *cancellable)
{
  guint32 budget =
      jug_layout_choose_kind (puzzle) == JUG_LAYOUT_LAYERS ? JUG_LAYERS_BUDGET : PLANE_BUDGET;
  g_auto (JugInteger) count;

  mpz_init (count);
  if (jug_count_states (puzzle, count) && mpz_cmp_ui (count, budget) > 0)
    budget = 1;
  return jug_space_new (puzzle, budget, cancellable);
}

static void
set_up_plane (JugLayout *layout)
{
  const JugPuzzle *puzzle = &layout->scene->puzzle;
  gboolean triangle = layout->kind == JUG_LAYOUT_TRIANGLE;
  JugAmount total = jug_state_get_total (&puzzle->start);
  JugAmount step = jug_gcd (jug_decide (puzzle).divisor, puzzle->goal.amount);

  for (guint i = 0; i < 2; i++)
    {
      guint jug = i + triangle;
      JugAmount elsewhere = jug_puzzle_get_total_capacity (puzzle) - puzzle->capacity[jug];

      layout->axis[i] = jug;
      layout->low[i] = triangle && total > elsewhere ? total - elsewhere : 0;
      layout->span[i] =
          (triangle ? MIN (puzzle->capacity[jug], total) : puzzle->capacity[jug]) - layout->low[i];
    }
  for (guint j = 0; j < puzzle->n_jugs; j++)
    step = jug_gcd (step, puzzle->goal.state.level[j]);

  /* Small jugs show every whole amount, so that the ones a common factor skips can be seen.
   * A coarser grid would also give the gcd away. */
  layout->step = jug_puzzle_get_largest (puzzle) <= 24 || layout->scene->concealed ? 1 : step;
}

guint32
jug_layout_get_layer_size (const JugLayout *layout, guint32 layer)
{
  return jug_space_get_layer_start (layout->space, layer + 1)
         - jug_space_get_layer_start (layout->space, layer);
}

void
jug_layout_crop (JugLayout *layout, guint32 n_layers)
{
  layout->n_layers = MIN (n_layers, jug_space_get_n_layers (layout->space));
  layout->widest = 0;
  for (guint32 d = 0; d < layout->n_layers; d++)
    layout->widest = MAX (layout->widest, jug_layout_get_layer_size (layout, d));
}

JugLayout
jug_layout_make (const JugScene *scene, gboolean billiard, GCancellable *cancellable)
{
  static const JugMemo memo = { build_space, (GDestroyNotify) jug_space_free };
  JugLayout layout = { .kind = jug_layout_choose_kind (&scene->puzzle), .scene = scene };
  const JugSpace *space = scene->concealed ? NULL : jug_scene_recall (scene, &memo, cancellable);

  if (space != NULL && jug_space_is_complete (space))
    layout.space = space;
  if (layout.kind == JUG_LAYOUT_RECTANGLE && billiard)
    layout.kind = JUG_LAYOUT_BILLIARD;

  if (jug_layout_is_plane (&layout))
    set_up_plane (&layout);
  else if (layout.space == NULL)
    layout.kind = JUG_LAYOUT_NEIGHBOURHOOD;
  else
    jug_layout_crop (&layout, G_MAXUINT32);
  return layout;
}

static void
fit_plane (JugChart *chart, double em)
{
  const JugLayout *layout = chart->layout;
  gboolean sheared = layout->kind != JUG_LAYOUT_RECTANGLE;
  JugPoint up = sheared ? (JugPoint){ 0.5, -SIN_60 } : (JugPoint){ 0, -1 };
  double step = (double) layout->step;
  double wide = MAX (1, (double) layout->span[0] / step);
  double tall = MAX (1, (double) layout->span[1] / step);
  double total = (double) jug_state_get_total (&layout->scene->puzzle.start) / step;
  JugPoint stretch = { MAX (1, tall / wide / MAX_ASPECT), MAX (1, wide / tall / MAX_ASPECT) };
  JugPoint size = { wide * stretch.x + up.x * tall * stretch.y, -up.y * tall * stretch.y };
  JugPoint low = { 0, 0 };
  JugBox room = jug_box_inset (chart->box, 1.4 * em, 1.6 * em);
  double scale;

  chart->stretched = stretch.x > 1 || stretch.y > 1;
  if (layout->kind != JUG_LAYOUT_TRIANGLE)
    {
      jug_box_take_left (&room, (sheared ? 0.2 : 2) * em);
      jug_box_take_bottom (&room, 1.8 * em);
      jug_box_take_top (&room, 0.7 * em);
    }
  else
    {
      room = jug_box_inset (room, 0.8 * em, 1.3 * em);
      room.y -= 0.5 * em;
      /* Show the whole triangle, unless the capacities cut it down to a corner. */
      if (!chart->stretched && total > 0 && total <= 1.7 * MAX (wide, tall))
        {
          size = (JugPoint){ total, total * SIN_60 };
          low = (JugPoint){ (double) layout->low[0] / step, (double) layout->low[1] / step };
        }
    }

  scale = MIN (MIN (room.width / size.x, room.height / size.y), 7 * em);
  chart->along[0] = (JugPoint){ scale * stretch.x, 0 };
  chart->along[1] = (JugPoint){ scale * stretch.y * up.x, scale * stretch.y * up.y };
  chart->origin = jug_box_get_centre (room);
  chart->origin.x -= scale * size.x / 2;
  chart->origin.y += scale * size.y / 2;
  chart->origin = jug_chart_locate_grid (chart, low.x, low.y);
  chart->spacing = (JugPoint){ scale, scale };
}

static void
fit_layers (JugChart *chart, double em)
{
  const JugLayout *layout = chart->layout;
  double columns = layout->n_layers;
  JugBox room = jug_box_inset (chart->box, 0.6 * em, 0.6 * em);

  jug_box_take_bottom (&room, 2.6 * em);
  chart->spacing =
      (JugPoint){ MIN (room.width / columns, 9 * em), MIN (room.height / layout->widest, 5 * em) };
  chart->along[0] = (JugPoint){ chart->spacing.x, 0 };
  chart->along[1] = (JugPoint){ 0, chart->spacing.y * layout->widest };
  chart->origin = jug_box_get_centre (room);
  chart->origin.x -= chart->spacing.x * (columns - 1) / 2;
}

JugChart
jug_chart_fit (const JugLayout *layout, const JugCanvas *canvas, JugBox box)
{
  JugChart chart = { .layout = layout, .box = box };
  JugPoint *zoomed[] = { &chart.along[0], &chart.along[1], &chart.spacing };
  double least;

  if (jug_layout_is_plane (layout))
    fit_plane (&chart, canvas->em);
  else
    fit_layers (&chart, canvas->em);

  chart.origin = jug_canvas_apply_zoom (canvas, chart.origin);
  for (guint i = 0; i < G_N_ELEMENTS (zoomed); i++)
    *zoomed[i] =
        (JugPoint){ zoomed[i]->x * canvas->zoom.scale.x, zoomed[i]->y * canvas->zoom.scale.y };
  least = MIN (chart.spacing.x, chart.spacing.y);
  chart.resolved = least >= 0.36 * canvas->em;
  chart.radius = CLAMP (0.3 * least, 0.14 * canvas->em, 0.42 * canvas->em);
  return chart;
}

JugPoint
jug_chart_get_zoom_limit (const JugLayout *layout, const JugCanvas *canvas, JugBox box)
{
  JugCanvas plain = *canvas;
  JugChart chart;

  plain.zoom = (JugZoom){ .scale = { 1, 1 } };
  chart = jug_chart_fit (layout, &plain, box);
  return (JugPoint){
    CLAMP (9 * canvas->em / chart.spacing.x, 1.5, 1e6),
    CLAMP ((jug_layout_is_plane (layout) ? 9 : 3) * canvas->em / chart.spacing.y, 1.5, 1e6),
  };
}

JugPoint
jug_chart_locate_grid (const JugChart *chart, double u, double v)
{
  return (JugPoint){ chart->origin.x + u * chart->along[0].x + v * chart->along[1].x,
                     chart->origin.y + u * chart->along[0].y + v * chart->along[1].y };
}

JugPoint
jug_chart_locate_row (const JugChart *chart, guint32 layer, double row)
{
  double size = jug_layout_get_layer_size (chart->layout, layer);

  /* The square root spreads the small layers, where the path starts, yet keeps the shape. */
  return jug_chart_locate_grid (chart, layer,
                                ((row + 0.5) / size - 0.5) * sqrt (size / chart->layout->widest));
}

JugPoint
jug_chart_locate (const JugChart *chart, const JugState *state)
{
  const JugLayout *layout = chart->layout;
  guint32 index;
  guint32 layer;

  if (jug_layout_is_plane (layout))
    return jug_chart_locate_grid (
        chart, (double) (state->level[layout->axis[0]] - layout->low[0]) / (double) layout->step,
        (double) (state->level[layout->axis[1]] - layout->low[1]) / (double) layout->step);

  index = jug_space_find (layout->space, state);
  g_return_val_if_fail (index != JUG_NO_STATE, chart->origin);
  layer = jug_space_get_distance (layout->space, index);
  return jug_chart_locate_row (chart, layer,
                               index - jug_space_get_layer_start (layout->space, layer));
}
