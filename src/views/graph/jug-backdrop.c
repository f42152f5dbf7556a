#include "views/graph/jug-backdrop.h"

#include "views/jug-old.h"

void
jug_draw_backdrop (JugCanvas *canvas, const JugChart *chart)
{
  cairo_save (canvas->cr);
  if (jug_layout_is_plane (chart->layout))
    jug_draw_plane (canvas, chart);
  else
    jug_draw_layers (canvas, chart);
  cairo_restore (canvas->cr);
}

gboolean
jug_chart_names_states (const JugChart *chart, const JugCanvas *canvas)
{
  const JugPuzzle *puzzle = &chart->layout->scene->puzzle;
  g_autofree char *longest = NULL;
  double width;

  if (chart->layout->kind < JUG_LAYOUT_TRIANGLE || chart->spacing.y < 2.2 * canvas->em)
    return FALSE;
  longest = jug_puzzle_full_to_string (puzzle);
  width = jug_text_measure (canvas, (JugPoint){ 0 }, longest, (JugTextStyle){ .ems = 0.75 }).width;
  return width + 0.3 * canvas->em <= chart->spacing.x;
}

JugMark
jug_choose_mark (const JugPuzzle *puzzle, const JugState *state, JugMark otherwise)
{
  if (jug_puzzle_is_goal (puzzle, state))
    return JUG_MARK_GOAL;
  return jug_state_equal (state, &puzzle->start) ? JUG_MARK_START : otherwise;
}

void
jug_add_state_spot (JugCanvas *canvas, const JugChart *chart, JugPoint at, JugSpot spot)
{
  spot.box = jug_box_around (at, MAX (2 * chart->radius, 0.3 * canvas->em));
  if (jug_box_contains (chart->box, at))
    jug_canvas_add_spot (canvas, spot);
}
