/* Where the jugs stand, and the words and the row of amounts around them. The jugs and Why Not
 * share it, so that nothing jumps when a drag turns one into the other. */
#pragma once

#include "draw/jug-canvas.h"
#include "views/jug-frame.h"

/* The inside of an upright jug. All but vats have one width, so levels compare by eye. */
typedef struct
{
  double x; /* of its centre */
  double width;
  double height; /* to the rim, which is the level of a full jug */
  gboolean vat;
} JugVessel;

typedef struct
{
  const JugPuzzle *puzzle;
  JugBox heading;
  JugBox scale_note; /* of no height if the jugs are to scale */
  JugBox air;        /* above the shelf: every move fits in it */
  JugBox note;       /* the top of the air, at rest; of no height once a drag takes a jug into it */
  JugBox labels, row;
  JugBox names;   /* under the labels; of no height if there are none */
  JugBox foot;    /* under the row: what it shows, and a target that points into it */
  JugBox targets; /* under the jugs, if the goal is a state */

  double y;         /* that the jugs stand on */
  double slot;      /* the width that each jug has for its labels */
  double unit;      /* the height of an amount of 1 */
  double gap;       /* between a moving jug and the mouth that it pours into */
  double clearance; /* over a jug that it passes, handle and all */
  gboolean crowded; /* the levels do not fit inside the jugs, and go under them */
  guint tiers;      /* 2 if even there they are too long, and alternate between two heights */
  guint name_lines;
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

/* How far a rim flares out, as a share of the jug's width. */
#define JUG_FLARE 0.05

/* A digit is at most this wide, as a share of the text's size. */
#define JUG_DIGIT_WIDTH 0.62

/* It keeps the scale of @before_drag, which may be NULL, for as long as the jugs fit at rest. */
JugShelf jug_shelf_lay_out (const JugCanvas *canvas, const JugPuzzle *puzzle,
                            const JugPuzzle *before_drag);

/* The box of an upright jug. */
JugBox jug_shelf_get_box (const JugShelf *self, guint jug);

/* The part of @band, which is the labels or the targets, that belongs to a jug. */
JugBox jug_shelf_get_slot (const JugShelf *self, guint jug, JugBox band);

/* A level as a share of the height, and its y in an upright jug. */
double jug_shelf_get_share (const JugShelf *self, guint jug, JugAmount level);
double jug_shelf_get_y (const JugShelf *self, guint jug, JugAmount level);

static inline gboolean
jug_frame_has_handles (const JugFrame *frame)
{
  return !frame->locked && !frame->exported && !frame->scene->playing;
}
