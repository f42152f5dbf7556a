#include "views/jug-spot.h"

#include "draw/jug-shapes.h"

#define TIE 0.01 /* pixels */

gboolean
jug_spot_is_handle (const JugSpot *self)
{
  return self->handle.step.x != 0 || self->handle.step.y != 0;
}

void
jug_spot_outline (const JugSpot *self, JugCanvas *canvas)
{
  jug_trace_rounded (canvas, self->box, 0.6 * canvas->em);
  jug_stroke (canvas, 0.11, canvas->palette->ink);
}

const JugSpot *
jug_spots_get (const GArray *spots, guint index)
{
  return spots != NULL && index < spots->len ? &g_array_index (spots, JugSpot, index) : NULL;
}

/* @measure returns infinity to rule a spot out. */
static const JugSpot *
find_nearest (const GArray *spots, JugPoint point,
              double (*measure) (const JugSpot *spot, JugPoint offset, gconstpointer data),
              gconstpointer data)
{
  const JugSpot *best = NULL;
  double least = G_MAXDOUBLE;
  const JugSpot *spot;

  for (guint i = 0; (spot = jug_spots_get (spots, i)) != NULL; i++)
    {
      JugPoint centre = jug_box_get_centre (spot->box);
      double distance = measure (spot, (JugPoint){ centre.x - point.x, centre.y - point.y }, data);

      if (distance <= least + TIE)
        {
          best = spot;
          least = distance;
        }
    }
  return best;
}

static double
measure_if_under (const JugSpot *spot, JugPoint offset, gconstpointer point)
{
  return jug_box_contains (spot->box, *(const JugPoint *) point) ? hypot (offset.x, offset.y)
                                                                 : INFINITY;
}

const JugSpot *
jug_spots_find_at (const GArray *spots, JugPoint point)
{
  return find_nearest (spots, point, measure_if_under, &point);
}

/* The jugs and the reason why not have the same handles, and one may replace the other in a drag.
 */
static double
measure_if_same (const JugSpot *spot, JugPoint offset, gconstpointer data)
{
  const JugSpot *earlier = data;
  gboolean same = jug_spot_is_handle (earlier)
                      ? jug_spot_is_handle (spot)
                            && spot->handle.field.kind == earlier->handle.field.kind
                            && spot->handle.field.index == earlier->handle.field.index
                      : spot->kind == earlier->kind && spot->id == earlier->id
                            && jug_state_equal (&spot->state, &earlier->state);

  return same ? hypot (offset.x, offset.y) : INFINITY;
}

const JugSpot *
jug_spots_find_again (const GArray *spots, const JugSpot *earlier)
{
  if (earlier == NULL || earlier->box.width == 0)
    return NULL;
  return find_nearest (spots, jug_box_get_centre (earlier->box), measure_if_same, earlier);
}

static double
measure_if_ahead (const JugSpot *spot, JugPoint offset, gconstpointer data)
{
  const JugPoint *direction = data;
  double ahead = offset.x * direction->x + offset.y * direction->y;
  double aside = fabs (offset.x * direction->y - offset.y * direction->x);

  return ahead > 0.5 ? ahead + 2 * aside : INFINITY;
}

const JugSpot *
jug_spots_find_next (const GArray *spots, const JugSpot *from, JugPoint direction)
{
  const JugSpot *first = jug_spots_get (spots, 0);

  if (from != NULL)
    return find_nearest (spots, jug_box_get_centre (from->box), measure_if_ahead, &direction);
  return first != NULL ? jug_spots_find_at (spots, jug_box_get_centre (first->box)) : NULL;
}

JugPoint
jug_spots_find_anchor (const GArray *spots, const JugCanvas *painted, const JugZoom *zoom,
                       const JugPoint *pointer)
{
  JugPoint best =
      pointer != NULL ? *pointer : (JugPoint){ painted->width / 2, painted->height / 2 };
  double least = 2.5 * painted->em;
  const JugSpot *spot;

  for (guint i = 0; (spot = jug_spots_get (spots, i)) != NULL; i++)
    {
      JugPoint at = jug_box_get_centre (spot->box);
      double distance;

      at.x = (at.x - painted->zoom.shift.x) / painted->zoom.scale.x * zoom->scale.x + zoom->shift.x;
      at.y = (at.y - painted->zoom.shift.y) / painted->zoom.scale.y * zoom->scale.y + zoom->shift.y;
      distance = pointer != NULL ? hypot (at.x - pointer->x, at.y - pointer->y) : 0;
      if (distance <= least && !spot->has_amount)
        {
          best = at;
          least = distance;
        }
    }
  return best;
}
