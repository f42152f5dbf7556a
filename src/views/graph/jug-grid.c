/* Where a plane's states go on the canvas. */
#include "explain/jug-words.h"
#include "views/graph/jug-graph-parts.h"

#define SIN_60 0.8660254037844386
#define MOST_ASPECT 4     /* an upright grid that is thinner is stretched */
#define MOST_TRACKED 40   /* spacings along the two axes, for every move to be drawn */
#define MOST_ARROWS 40    /* moves that keep their heads on a grid too fine for circles */
#define MOST_NUMBERED 28  /* units along the two axes that may each have a number */
#define TIGHT_UNIT 1.2    /* ems; too few for a number each */
#define LEAST_SPACING 0.6 /* ems between circles */
#define GAUGE_WIDTH 0.75  /* ems */

/* The body, less room for the axes and the labels. */
static JugBox
find_room (const JugGrid *self)
{
  double em = self->canvas->em;
  double axis = self->shown.billiard ? 1 : JUG_GAUGE_FAR + 0.3;
  g_autofree char *number = jug_say_brief_amount (self->plane->puzzle, self->plane->high[1]);
  JugBox room = self->areas.body;

  jug_box_take_left (&room,
                     MAX (axis + 0.55 + 0.55 * (double) g_utf8_strlen (number, -1), 3.6) * em);
  jug_box_take_right (&room, (self->shown.billiard ? 3.4 : 4) * em);
  jug_box_take_top (&room, 2.2 * em);
  jug_box_take_bottom (&room, (axis + 1.3) * em);
  return room;
}

static void
fit (JugGrid *self, JugPoint span)
{
  const JugStatePlane *plane = self->plane;
  gboolean leans = self->shown.billiard;
  JugBox room = find_room (self);
  JugPoint size = { MAX (span.x, span.y / MOST_ASPECT), MAX (span.y, span.x / MOST_ASPECT) };
  JugPoint zoom = self->canvas->zoom.scale;
  double sum = (double) (plane->high[JUG_PLANE_SUM] - plane->low[0] - plane->low[1]);
  double scale;

  /* A leaning table reaches farthest right where the sum is greatest. */
  if (leans)
    size = (JugPoint){ (span.x + sum) / 2, SIN_60 * span.y };
  scale = MIN (MAX (1, room.width) / size.x, MAX (1, room.height) / size.y);
  if (!leans && span.x + span.y > MOST_NUMBERED)
    scale = MIN (scale, TIGHT_UNIT * self->canvas->em);
  room =
      jug_box_inset (room, (room.width - scale * size.x) / 2, (room.height - scale * size.y) / 2);
  self->origin = jug_canvas_apply_zoom (self->canvas, (JugPoint){ room.x, room.y + room.height });
  self->along[0] = (JugPoint){ zoom.x * (leans ? scale : scale * size.x / span.x), 0 };
  self->along[1] = (JugPoint){ leans ? scale / 2 : 0, -zoom.y * scale * size.y / span.y };
  for (guint k = 0; k < 2; k++)
    self->ends[k] = (JugPoint){ self->origin.x + (double) plane->span[k] * self->along[k].x,
                                self->origin.y + (double) plane->span[k] * self->along[k].y };
}

JugGrid
jug_grid_make (const JugStatePlane *plane, JugCanvas *canvas, const JugFrame *frame,
               gboolean billiard)
{
  JugGrid self = { canvas, frame, plane, { billiard }, jug_canvas_divide (canvas, 1, 2) };
  JugPoint span = { MAX (1, (double) plane->span[0]), MAX (1, (double) plane->span[1]) };
  guint64 length = jug_solution_get_length (frame->scene->path);
  double spacing;

  fit (&self, span);
  spacing = MIN (self.along[0].x, -self.along[1].y) * (double) MAX (1, plane->spacing);
  self.radius = CLAMP (0.25 * spacing, 0.2 * canvas->em, 0.36 * canvas->em);
  self.shown.circles = plane->spacing > 0 && spacing >= LEAST_SPACING * canvas->em;
  self.shown.route = length <= JUG_GRID_MOST_MOVES;
  self.shown.tracks = self.shown.circles && length == 0 && jug_graph_has_no_route (frame->scene)
                      && span.x + span.y <= MOST_TRACKED * (double) plane->spacing;
  return self;
}

JugPoint
jug_grid_locate (const JugGrid *self, const JugState *state)
{
  double across = (double) (state->level[self->plane->jug[0]] - self->plane->low[0]);
  double up = (double) (state->level[self->plane->jug[1]] - self->plane->low[1]);

  return (JugPoint){ self->origin.x + across * self->along[0].x + up * self->along[1].x,
                     self->origin.y + up * self->along[1].y };
}

JugBox
jug_grid_get_gauge (const JugGrid *self, guint axis, JugPoint point)
{
  JugPoint origin = self->origin;
  double far = JUG_GAUGE_FAR * self->canvas->em;
  double width = GAUGE_WIDTH * self->canvas->em;

  if (axis == JUG_PLANE_UP)
    return (JugBox){ origin.x - far, point.y, width, origin.y - point.y };
  return (JugBox){ origin.x, origin.y + far - width, point.x - origin.x, width };
}

void
jug_grid_draw_move (const JugGrid *self, guint64 n, double weight, double strength)
{
  const JugPalette *palette = self->canvas->palette;
  JugStep step = jug_solution_get_step (self->frame->scene->path, n);
  JugPoint from = jug_grid_locate (self, &step.before);
  JugPoint to = jug_grid_locate (self, &step.after);
  JugColour colour = jug_colour_mix (palette->card, palette->accent, strength);
  double width = weight * self->radius / self->canvas->em;

  if (self->shown.circles || jug_solution_get_length (self->frame->scene->path) <= MOST_ARROWS)
    jug_draw_arrow (self->canvas, from, to, 1.2 * self->radius, width, colour);
  else
    jug_draw_line (self->canvas, from, to, width * strength, colour);
}
