/* Where the jugs stand, and the words and the row of amounts around them. The jugs and Why Not
 * share it, so that nothing jumps when a drag turns one into the other. */
#pragma once

#include "draw/jug-canvas.h"
#include "views/jug-frame.h"

/* The inside of an upright jug. All have one width, so levels compare by eye. */
typedef struct
{
  double x; /* of its centre */
  double width;
  double height; /* up to the level of a full jug */
  double neck;   /* from there to the rim */
} JugVessel;

typedef struct
{
  const JugPuzzle *puzzle;
  JugBox heading;
  JugBox scale_note; /* of no height if the jugs are to scale */
  JugBox air;        /* above the shelf: every move fits in it */
  JugBox note;       /* the top of the air, which is free while nothing moves */
  JugBox labels, caption, row;
  JugBox targets; /* under the row or, if the goal is a state, under the jugs */

  double y;         /* that the jugs stand on */
  double slot;      /* the width that each jug has for its labels */
  double unit;      /* the height of an amount of 1 */
  double gap;       /* between a moving jug and the mouth that it pours into */
  double clearance; /* over a jug that it passes, handle and all */
  gboolean crowded; /* the levels do not fit inside the jugs, and go under them */
  JugVessel vessel[JUG_MAX_JUGS];

  double fitting; /* the size of the tap and the drain */
  JugPoint tap;   /* where its water comes out, at rest */
  JugBox drain;   /* its mouth */
} JugShelf;

/* The kinds of spot that both views have. They follow those of JugJugsSpot. */
enum
{
  JUG_SPOT_HANDLE = 3,
  JUG_SPOT_AMOUNT,
};

/* A digit is at most this wide, as a share of the text's size. */
#define JUG_DIGIT_WIDTH 0.62

/* It keeps the scale of @before_drag, which may be NULL, for as long as the jugs fit at rest. There
 * may then be no room to pour. */
JugShelf jug_shelf_lay_out (const JugCanvas *canvas, const JugPuzzle *puzzle,
                            const JugPuzzle *before_drag);

/* The box of an upright jug, rim included. */
JugBox jug_shelf_get_box (const JugShelf *self, guint jug);

/* A level as a share of the capacity, and its y in an upright jug. */
double jug_shelf_get_share (const JugShelf *self, guint jug, JugAmount level);
double jug_shelf_get_y (const JugShelf *self, guint jug, JugAmount level);

static inline gboolean
jug_frame_has_handles (const JugFrame *frame)
{
  return !frame->locked && !frame->exported && !frame->scene->playing;
}
