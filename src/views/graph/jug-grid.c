#include "views/graph/jug-grid.h"

#include "explain/jug-words.h"

#define SIN_60 0.8660254037844386
#define MOST_ASPECT 4     /* an upright grid that is thinner is stretched */
#define MOST_PIXELS 4e6   /* cairo's coordinates end at twice that */
#define MOST_TRACKED 120  /* states whose moves can all be told apart */
#define MOST_ARROWS 40    /* moves that keep their heads on a grid too fine for circles */
#define LEAST_SPACING 0.6 /* ems between circles */
#define ROOMY_SPACING 3   /* ems at which zooming stops */
#define MARK_ROOM 0.8     /* ems that a mark sticks out of the box */

static double
get_span (const JugStatePlane *plane, guint coordinate)
{
  return MAX (1, (double) (plane->high[coordinate] - plane->low[coordinate]));
}

/* The body, less room for the axes and the labels. */
static JugBox
find_room (const JugGrid *self)
{
  double em = self->canvas->em;
  double axis = (self->shown.billiard ? MARK_ROOM : JUG_GAUGE_FAR + 0.3) * em;
  double widest = 0;
  JugBox room = self->areas.body;

  for (guint below = 0; below < 2; below++)
    {
      JugAmount top = self->plane->high[JUG_PLANE_UP];
      g_autofree char *text = jug_say_brief_amount (self->plane->puzzle, top - MIN (top, below));

      widest = MAX (widest, 0.55 * em * (double) g_utf8_strlen (text, -1));
    }
  jug_box_take_left (&room, MAX (axis + widest + 0.3 * em, 3.5 * em));
  jug_box_take_right (&room, (self->shown.billiard ? 3 : 4) * em);
  jug_box_take_top (&room, 2.1 * em);
  jug_box_take_bottom (&room, axis + 1.3 * em);
  return room;
}

static void
fit (JugGrid *self)
{
  JugBox room = find_room (self);
  JugPoint span = { get_span (self->plane, JUG_PLANE_ACROSS),
                    get_span (self->plane, JUG_PLANE_UP) };
  JugPoint size = { MAX (span.x, span.y / MOST_ASPECT), MAX (span.y, span.x / MOST_ASPECT) };
  const JugStatePlane *plane = self->plane;
  double scale;

  /* A leaning table reaches farthest right where the sum is greatest. */
  if (self->shown.billiard)
    size = (JugPoint){ (span.x
                        + (double) (plane->high[JUG_PLANE_SUM] - plane->low[JUG_PLANE_ACROSS]
                                    - plane->low[JUG_PLANE_UP]))
                           / 2,
                       SIN_60 * span.y };
  scale = MIN (MAX (1, room.width) / size.x, MAX (1, room.height) / size.y);
  self->box =
      jug_box_inset (room, (room.width - scale * size.x) / 2, (room.height - scale * size.y) / 2);
  self->origin = (JugPoint){ self->box.x, self->box.y + self->box.height };
  self->along[0] = (JugPoint){ self->shown.billiard ? scale : scale * size.x / span.x, 0 };
  self->along[1] = (JugPoint){ self->shown.billiard ? scale / 2 : 0, -scale * size.y / span.y };
}

static void
apply_zoom (JugGrid *self)
{
  JugPoint corner = { self->box.x, self->box.y + self->box.height };

  self->origin = jug_canvas_apply_zoom (self->canvas, self->origin);
  self->along[0].x *= self->canvas->zoom.scale.x;
  self->along[1].y *= self->canvas->zoom.scale.y;
  for (guint k = 0; k < 2; k++)
    for (guint end = 0; end < 2; end++)
      {
        JugAmount span = self->plane->high[k] - self->plane->low[k];
        double level =
            k == 0 ? (corner.x + end * self->box.width - self->origin.x) / self->along[0].x
                   : (corner.y - end * self->box.height - self->origin.y) / self->along[1].y;

        self->seen[k][end] =
            self->plane->low[k] + MIN (span, (JugAmount) CLAMP (round (level), 0, (double) span));
      }
}

JugGrid
jug_grid_make (const JugStatePlane *plane, JugCanvas *canvas, const JugFrame *frame,
               gboolean billiard)
{
  JugGrid self = { canvas, frame, plane, { billiard }, jug_canvas_divide (canvas, 1, 2) };
  double spacing;

  self.levels = jug_box_take_bottom (&self.areas.body, 1.6 * canvas->em);
  fit (&self);
  apply_zoom (&self);
  spacing = MIN (self.along[0].x, -self.along[1].y) * (double) MAX (1, plane->spacing);
  self.radius = CLAMP (0.25 * spacing, 0.2 * canvas->em, 0.36 * canvas->em);
  self.shown.circles = plane->spacing > 0 && spacing >= LEAST_SPACING * canvas->em;
  if (frame == NULL)
    return self;
  self.shown.route = jug_solution_get_length (frame->scene->path) <= JUG_GRID_MOST_MOVES;
  self.shown.tracks =
      self.shown.circles && jug_graph_has_no_route (frame->scene)
      && jug_solution_get_length (frame->scene->path) == 0
      && 2 * (get_span (plane, 0) + get_span (plane, 1)) <= MOST_TRACKED * (double) plane->spacing;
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

JugPoint
jug_grid_get_zoom_limit (const JugGrid *self)
{
  double roomy = ROOMY_SPACING * self->canvas->em;
  double most = MOST_PIXELS / MAX (self->canvas->width, self->canvas->height);

  return (JugPoint){ CLAMP (roomy * get_span (self->plane, 0) / self->box.width, 1, most),
                     CLAMP (roomy * get_span (self->plane, 1) / self->box.height, 1, most) };
}

JugBox
jug_grid_get_gauge (const JugGrid *self, guint axis, JugPoint point)
{
  double em = self->canvas->em;
  double thickness = (JUG_GAUGE_FAR - JUG_GAUGE_NEAR) * em;
  JugBox box = self->box;
  double bottom = box.y + box.height;
  double top = CLAMP (point.y, box.y, bottom);

  if (axis == JUG_PLANE_UP)
    return (JugBox){ box.x - JUG_GAUGE_FAR * em, top, thickness, bottom - top };
  return (JugBox){ box.x, bottom + JUG_GAUGE_NEAR * em, CLAMP (point.x - box.x, 0, box.width),
                   thickness };
}

void
jug_grid_clip (const JugGrid *self)
{
  double room = (MARK_ROOM + 0.1) * self->canvas->em;

  jug_save_and_clip (self->canvas, jug_box_inset (self->box, -room, -room));
}

gboolean
jug_grid_shows (const JugGrid *self, JugPoint point)
{
  return jug_box_contains (jug_box_inset (self->box, -1, -1), point);
}

gboolean
jug_grid_add_spot (const JugGrid *self, JugSpot spot)
{
  JugPoint at = jug_grid_locate (self, &spot.state);

  if (!jug_grid_shows (self, at))
    return FALSE;
  spot.box = jug_box_around (at, 1.9 * self->radius);
  jug_frame_add_spot (self->frame, spot);
  return TRUE;
}

void
jug_grid_draw_move (const JugGrid *self, guint64 n, double weight, JugColour colour)
{
  JugStep step = jug_solution_get_step (self->frame->scene->path, n);
  JugPoint from = jug_grid_locate (self, &step.before);
  JugPoint to = jug_grid_locate (self, &step.after);
  double width = weight * self->radius / self->canvas->em;

  if (self->shown.circles || jug_solution_get_length (self->frame->scene->path) <= MOST_ARROWS)
    jug_draw_arrow (self->canvas, from, to, 1.2 * self->radius, width, 0, colour);
  else
    jug_draw_line (self->canvas, from, to, width / 2, colour);
}
