#include "views/common/jug-shelf.h"

#include "core/analysis/jug-amounts.h"
#include "draw/jug-caption.h"
#include "explain/jug-words.h"

#define LEAST_SHARE 0.025 /* of the tallest jug; a smaller one would be a speck */
#define JUG_SHARE 0.72    /* of its slot */
#define NECK 0.13         /* of its width */

/* In ems. */
#define LINE 1.35
#define NOTE 2.7
#define WIDEST_NOTE 30
#define TARGETS 1.9
#define HANDLE 1.2 /* above a rim */

/* What the height must show: the largest jug, and some of any target that overflows it. */
static double
get_tallest (const JugPuzzle *puzzle)
{
  JugAmount largest = jug_puzzle_get_largest (puzzle);
  JugAmount room = jug_puzzle_get_room (puzzle);
  JugAmount target = puzzle->goal.kind == JUG_GOAL_STATE ? 0 : puzzle->goal.amount;

  for (guint j = 0; j < puzzle->n_jugs && puzzle->goal.kind == JUG_GOAL_STATE; j++)
    target = MAX (target, puzzle->goal.state.level[j]);
  return MAX (1, (double) largest + (double) MIN (largest, target - MIN (target, room)));
}

static double
get_second_share (const JugPuzzle *puzzle)
{
  JugAmount first = 0;
  JugAmount second = 0;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      second = MAX (second, MIN (first, puzzle->capacity[j]));
      first = MAX (first, puzzle->capacity[j]);
    }
  return MAX (LEAST_SHARE, (double) second / get_tallest (puzzle));
}

static gboolean
is_to_scale (const JugPuzzle *puzzle)
{
  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (puzzle->capacity[j] > 0
        && (double) puzzle->capacity[j] < LEAST_SHARE * get_tallest (puzzle))
      return FALSE;
  return TRUE;
}

/* Whether a slot is too narrow for a letter, the word "size" and the longest capacity. */
static gboolean
is_crowded (const JugPuzzle *puzzle, double slot, double em)
{
  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      g_autofree char *size = jug_say_brief_amount (puzzle, puzzle->capacity[j]);

      if (slot < em * (3.8 + JUG_DIGIT_WIDTH * (double) g_utf8_strlen (size, -1)))
        return TRUE;
    }
  return FALSE;
}

static void
divide (JugShelf *self, const JugCanvas *canvas, const JugPuzzle *puzzle)
{
  JugAreas areas = jug_canvas_divide (canvas, 1, 0);
  JugBox rest = areas.body;
  double em = canvas->em;

  self->heading = areas.heading;
  self->scale_note = jug_box_take_top (&rest, is_to_scale (puzzle) ? 0 : LINE * em);
  rest.height += 0.3 * em;
  if (puzzle->goal.kind != JUG_GOAL_STATE)
    self->targets = jug_box_take_bottom (&rest, TARGETS * em);
  self->row = jug_box_take_bottom (&rest, CLAMP (0.065 * canvas->height, 1.9 * em, 3 * em));
  self->caption = jug_box_take_bottom (&rest, 1.45 * em);
  if (puzzle->goal.kind == JUG_GOAL_STATE)
    self->targets = jug_box_take_bottom (&rest, TARGETS * em);
  self->labels = jug_box_take_bottom (&rest, (self->crowded ? 2.8 : 1.7) * em);
  self->y = self->labels.y - 0.4 * em;
  self->air = (JugBox){ 0.3 * em, rest.y - 0.5 * em, canvas->width - 0.6 * em };
  self->air.height = self->y - self->air.y;
  self->note = jug_box_inset ((JugBox){ rest.x, rest.y - 0.3 * em, rest.width, NOTE * em },
                              MAX (0, rest.width - WIDEST_NOTE * em) / 2, 0);
}

/* The greatest height for which every move fits in the air. */
static double
find_height (const JugShelf *self, const JugPuzzle *puzzle, double width)
{
  double neck = NECK * width;
  double air = self->air.height - 1.5 * neck; /* less a neck, and a rim on its side */
  double second = get_second_share (puzzle);

  /* A tipped jug reaches as far as its diagonal, and has half the air's width to do it in. */
  double diagonal = self->air.width / 2 + (puzzle->n_jugs == 2 ? 0.25 * self->drain.width : 0);
  double height = sqrt (MAX (0, diagonal * diagonal - width * width)) - neck;

  /* Above the tallest jug is room for another on its side, or for the tap and the note. */
  height = MIN (height,
                air - MAX (width + self->gap, self->clearance + self->fitting + self->note.height));

  /* Among three, one is carried over another. This solves h + hypot (second·h + neck, width) =
   * air by steps that rise towards the root. */
  if (puzzle->n_jugs > 2)
    {
      double fits = 0;

      for (guint i = 0; i < 4; i++)
        fits += (air - self->clearance - fits - hypot (second * fits + neck, width)) / (1 + second);
      height = MIN (height, fits);
    }
  return MAX (1, height);
}

/* The drain lies between two jugs, so that neither is carried over the other; or after them all. */
static void
place_jugs (JugShelf *self, double width)
{
  const JugPuzzle *puzzle = self->puzzle;
  double drain_slot = self->drain.width;
  guint before_drain = puzzle->n_jugs == 2 ? 1 : puzzle->n_jugs;
  double left = jug_box_get_centre (self->air).x - (puzzle->n_jugs * self->slot + drain_slot) / 2;
  double least = LEAST_SHARE * get_tallest (puzzle);

  for (guint j = 0; j < puzzle->n_jugs; j++)
    self->vessel[j] = (JugVessel){
      .x = left + (j + 0.5) * self->slot + (j >= before_drain ? drain_slot : 0),
      .width = width,
      .height = self->unit * MAX (least, (double) puzzle->capacity[j]),
      .neck = NECK * width,
    };
  self->drain = (JugBox){ left + before_drain * self->slot, self->y, drain_slot, 0 };
  self->tap.x = MAX (left - 0.3 * self->fitting, self->air.x + 1.3 * self->fitting);
}

JugShelf
jug_shelf_lay_out (const JugCanvas *canvas, const JugPuzzle *puzzle, const JugPuzzle *before_drag)
{
  const JugPuzzle *basis = before_drag != NULL ? before_drag : puzzle;
  double em = canvas->em;
  JugShelf self = { .puzzle = puzzle, .gap = 0.5 * em, .clearance = HANDLE * em };
  double width;
  double height;

  self.fitting = MIN (2 * em, 0.058 * canvas->width) * (puzzle->n_jugs > 4 ? 0.75 : 1);
  self.drain.width = puzzle->drain ? (puzzle->n_jugs > 2 ? 1.5 : 2.4) * self.fitting : 0;
  self.slot = MAX (1, (jug_canvas_get_area (canvas).width - self.drain.width) / puzzle->n_jugs);
  self.crowded = is_crowded (basis, self.slot, em);
  divide (&self, canvas, basis);
  width = MAX (1, MIN (JUG_SHARE * self.slot, 0.32 * self.air.height));
  self.slot = MIN (self.slot, MAX (1.5 * width, 10.5 * em));
  height = find_height (&self, basis, width);
  self.tap.y = self.y - height - NECK * width - self.clearance;

  /* The air above the jugs is the headroom for a drag, less any note that it brings on. */
  divide (&self, canvas, puzzle);
  self.unit = height / get_tallest (basis) * (double) basis->unit / (double) puzzle->unit;
  height = self.air.height - self.note.height - NECK * width - self.clearance;
  self.unit = MIN (self.unit, MAX (1, height) / MAX (1, (double) jug_puzzle_get_largest (puzzle)));
  place_jugs (&self, width);
  return self;
}

JugBox
jug_shelf_get_box (const JugShelf *self, guint jug)
{
  const JugVessel *vessel = &self->vessel[jug];
  double tall = vessel->height + vessel->neck;

  return (JugBox){ vessel->x - vessel->width / 2, self->y - tall, vessel->width, tall };
}

double
jug_shelf_get_share (const JugShelf *self, guint jug, JugAmount level)
{
  return (double) level / MAX (1, (double) self->puzzle->capacity[jug]);
}

double
jug_shelf_get_y (const JugShelf *self, guint jug, JugAmount level)
{
  return self->y - self->vessel[jug].height * jug_shelf_get_share (self, jug, level);
}
