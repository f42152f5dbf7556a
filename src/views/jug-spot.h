/* The parts of a picture that can be hovered, focused, clicked or dragged. Painters add them as
 * they draw, so hit testing cannot disagree with the picture. */
#pragma once

#include "core/jug-draft.h"
#include "draw/jug-canvas.h"

/* Dragging it, or the arrow keys, changes one of the puzzle's numbers. */
typedef struct
{
  JugField field;   /* a capacity, the target or a goal level */
  JugPoint step;    /* how far the pointer goes for each change; zero where there is no handle */
  JugAmount stride; /* the size of that change; 0 is 1 */
} JugHandle;

typedef struct
{
  JugBox box;
  guint kind; /* these three mean whatever the view likes */
  guint64 id;
  JugState state;

  /* Pointing at an amount of water outlines the same amount in the other pane. */
  gboolean has_amount;
  JugAmount amount;

  JugHandle handle;
} JugSpot;

gboolean jug_spot_is_handle (const JugSpot *self);
void jug_spot_outline (const JugSpot *self, JugCanvas *canvas);

/* Below, @spots may be NULL, as may any spot that is given or found. Later spots lie on top. */
const JugSpot *jug_spots_get (const GArray *spots, guint index);

/* The topmost at @point or, where spots crowd, the one whose centre is nearest. */
const JugSpot *jug_spots_find_at (const GArray *spots, JugPoint point);

/* What @earlier has become since it was painted. */
const JugSpot *jug_spots_find_again (const GArray *spots, const JugSpot *earlier);

/* The nearest roughly in @direction, a unit vector, from @from; without that, the first. */
const JugSpot *jug_spots_find_next (const GArray *spots, const JugSpot *from, JugPoint direction);

/* The point to zoom about, under a @zoom that may be ahead of the one @painted: a place near
 * @pointer, so that a deep zoom does not drift off it, or else @pointer; without one, the topmost
 * spot. */
JugPoint jug_spots_find_anchor (const GArray *spots, const JugCanvas *painted, const JugZoom *zoom,
                                const JugPoint *pointer);
