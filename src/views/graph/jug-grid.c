/* Where a plane's states go on the canvas. */
#include "draw/jug-label.h"
#include "explain/jug-words.h"
#include "views/graph/jug-graph-parts.h"

#define SIN_60 0.8660254037844386
#define MOST_ASPECT 4     /* an upright grid that is thinner is stretched */
#define MOST_STRETCH 1.8  /* of its cells beyond that, to fill the room */
#define LEAST_SPACING 0.6 /* ems between circles */
#define GAUGE_WIDTH 0.75  /* ems */

/* The body, less room for the axes and the labels. */
static JugBox
find_room (const JugGrid *self)
{
  double em = self->canvas->em;
  gboolean leans = self->shown.billiard;
  g_autofree char *number = jug_say_brief_amount (self->plane->puzzle, self->plane->high[1]);
  JugBox room = self->areas.body;

  jug_box_take_left (&room,
                     MAX (JUG_GRID_RIM + 1 + 0.55 * (double) g_utf8_strlen (number, -1), 4) * em);
  jug_box_take_right (&room, 4 * em);
  jug_box_take_top (&room, self->sum.height + (leans ? 3.6 : 2.2) * em);
  jug_box_take_bottom (&room, (JUG_GRID_RIM + 1.5) * em);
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
  double stretch = leans ? 1 : MOST_STRETCH;
  double scale;

  /* A leaning table reaches farthest right where the sum is greatest. */
  if (leans)
    size = (JugPoint){ (span.x + sum) / 2, SIN_60 * span.y };
  scale = MIN (MAX (1, room.width) / size.x, MAX (1, room.height) / size.y);
  size = (JugPoint){ CLAMP (room.width / scale, size.x, stretch * size.x),
                     CLAMP (room.height / scale, size.y, stretch * size.y) };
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
  JugBox body = self.areas.body;
  double spacing;

  self.sum =
      jug_box_take_top (&body, plane->jug[JUG_PLANE_SUM] != JUG_OUTSIDE ? 1.6 * canvas->em : 0);
  fit (&self, span);
  spacing = MIN (self.along[0].x, -self.along[1].y) * (double) MAX (1, plane->spacing);
  self.radius = CLAMP (0.25 * spacing, 0.2 * canvas->em, 0.36 * canvas->em);
  self.shown.circles = plane->spacing > 0 && spacing >= LEAST_SPACING * canvas->em;
  self.shown.route = jug_solution_get_length (frame->scene->path) <= JUG_PLANE_MOST_MOVES;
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
  double far = JUG_GRID_RIM * self->canvas->em;
  double width = GAUGE_WIDTH * self->canvas->em;

  if (axis == JUG_PLANE_UP)
    return (JugBox){ origin.x - far, point.y, width, origin.y - point.y };
  return (JugBox){ origin.x, origin.y + far - width, point.x - origin.x, width };
}

JugPoint
jug_grid_project (const JugGrid *self, guint axis, JugPoint point)
{
  double lean = -self->along[1].x / self->along[1].y;
  double rim = JUG_GRID_RIM * self->canvas->em;
  double height = self->origin.y - point.y;

  if (axis == JUG_PLANE_UP)
    return (JugPoint){ self->origin.x + lean * height - rim * hypot (1, lean), point.y };
  return (JugPoint){ point.x - lean * (height + rim), self->origin.y + rim };
}

void
jug_grid_label (const JugGrid *self, JugPoint at, JugPoint towards, const char *text,
                JugColour colour)
{
  JugCanvas unrecorded = *self->canvas;
  double em = unrecorded.em;
  JugTextStyle style = { JUG_TEXT_SMALL, colour, .bold = TRUE };
  JugBox box;

  if (!jug_box_contains (self->areas.body, at))
    return;
  /* The kit tells where a label goes only by drawing it, so the plate and the text go over that. */
  box = jug_label_place (self->canvas, self->areas.body, jug_box_around (at, 0.65 * em), towards,
                         text, style);
  unrecorded.drawn = NULL;
  jug_fill_rounded (&unrecorded, jug_box_inset (box, -0.2 * em, 0), 0.3 * em,
                    unrecorded.palette->background);
  jug_text_draw (&unrecorded, jug_box_get_centre (box), text, style);
}
