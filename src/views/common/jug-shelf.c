#include "views/common/jug-shelf.h"

#include "core/analysis/jug-amounts.h"
#include "draw/jug-caption.h"
#include "explain/jug-words.h"

#define LEAST_SHARE 0.025 /* of the tallest jug; a smaller one would be a speck */
#define JUG_SHARE 0.72    /* of its slot */

/* The tallest jug, as a share of the canvas's height. Among several, one is carried over others. */
#define TALLEST_OF_TWO 0.555
#define TALLEST_OF_MORE 0.46

/* In ems. */
#define LINE 1.35
#define NOTE 2.7
#define WIDEST_NOTE 30
#define TARGETS 1.8
#define HANDLE 1.25 /* above a rim */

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

static gboolean
is_to_scale (const JugPuzzle *puzzle)
{
  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (puzzle->capacity[j] > 0
        && (double) puzzle->capacity[j] < LEAST_SHARE * get_tallest (puzzle))
      return FALSE;
  return TRUE;
}

/* About how many ems the longest capacity takes. */
static double
get_longest_size (const JugPuzzle *puzzle)
{
  glong longest = 0;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      g_autofree char *size = jug_say_brief_amount (puzzle, puzzle->capacity[j]);

      longest = MAX (longest, g_utf8_strlen (size, -1));
    }
  return JUG_DIGIT_WIDTH * (double) longest;
}

/* The jugs need the height, so the margins above and below are half the usual. */
static void
divide (JugShelf *self, const JugCanvas *canvas, const JugPuzzle *puzzle)
{
  double em = canvas->em;
  JugBox rest = jug_box_inset (jug_canvas_get_area (canvas), 0, -0.35 * em);

  self->heading = jug_box_take_top (&rest, jug_canvas_divide (canvas, 1, 0).heading.height);
  self->scale_note = jug_box_take_top (&rest, is_to_scale (puzzle) ? 0 : LINE * em);
  self->foot = jug_box_take_bottom (&rest, TARGETS * em);
  self->row = jug_box_take_bottom (&rest, CLAMP (0.055 * canvas->height, 1.8 * em, 3 * em));
  jug_box_take_bottom (&rest, CLAMP (0.04 * canvas->height - em, 0.1 * em, em));
  if (puzzle->goal.kind == JUG_GOAL_STATE)
    self->targets = jug_box_take_bottom (&rest, self->tiers * (TARGETS + 0.2) * em);
  self->labels = jug_box_take_bottom (&rest, self->tiers * (self->crowded ? 2.8 : 1.6) * em);
  self->y = self->labels.y - 0.35 * em;
  self->air = (JugBox){ 0.3 * em, rest.y, canvas->width - 0.6 * em, self->y - rest.y };
  self->note = jug_box_inset (jug_box_take_top (&rest, NOTE * em),
                              MAX (0, rest.width - WIDEST_NOTE * em) / 2, 0);
}

/* The note makes way for the tap, and for a jug that is dragged up to it. */
static void
fit_note (JugShelf *self, double tallest)
{
  double bottom = self->note.y + self->note.height;

  if (self->puzzle->tap && self->tap.y - 1.15 * self->fitting < bottom)
    self->note =
        jug_box_inset (self->note, MAX (0, self->tap.x + 0.2 * self->fitting - self->note.x), 0);
  if (self->y - tallest - self->clearance < bottom - 1)
    self->note.height = 0;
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
    };
  self->drain = (JugBox){ left + before_drain * self->slot, self->y, drain_slot, 0 };
  self->tap.x =
      MAX (MIN (left, self->note.x) - 0.3 * self->fitting, self->air.x + 1.3 * self->fitting);
}

JugShelf
jug_shelf_lay_out (const JugCanvas *canvas, const JugPuzzle *puzzle, const JugPuzzle *before_drag)
{
  const JugPuzzle *basis = before_drag != NULL ? before_drag : puzzle;
  double em = canvas->em;
  JugShelf self = { .puzzle = puzzle, .gap = 0.5 * em, .clearance = HANDLE * em };
  double longest = get_longest_size (basis);
  double largest = MAX (1, (double) jug_puzzle_get_largest (puzzle));
  double height = (puzzle->n_jugs > 2 ? TALLEST_OF_MORE : TALLEST_OF_TWO)
                  * MIN (canvas->height, 1.2 * canvas->width);
  double width;

  self.fitting = MIN (2 * em, 0.058 * canvas->width) * (puzzle->n_jugs > 4 ? 0.75 : 1);
  self.drain.width = puzzle->drain ? (puzzle->n_jugs > 2 ? 1.5 : 2.4) * self.fitting : 0;
  self.slot = MAX (1, (jug_canvas_get_area (canvas).width - self.drain.width) / puzzle->n_jugs);
  self.crowded = self.slot < (3.8 + longest) * em; /* a letter and the word "size" come first */
  self.tiers = self.slot < (0.8 + longest) * em ? 2 : 1;
  divide (&self, canvas, basis);
  width = MAX (1, MIN (JUG_SHARE * self.slot, 0.27 * self.air.height));
  self.slot = MIN (self.slot, MAX (1.5 * width, 10.5 * em));
  height = MAX (1, MIN (height, self.air.height - self.note.height - self.clearance));
  self.tap.y = self.y - height - self.clearance;

  /* The air above the jugs is the headroom for a drag, less any "Not to scale" that it brings. */
  divide (&self, canvas, puzzle);
  self.unit = height / get_tallest (basis) * (double) basis->unit / (double) puzzle->unit;
  self.unit = MIN (self.unit, MAX (1, self.air.height - self.clearance) / largest);
  place_jugs (&self, width);
  fit_note (&self, self.unit * largest);
  return self;
}

JugBox
jug_shelf_get_box (const JugShelf *self, guint jug)
{
  const JugVessel *vessel = &self->vessel[jug];

  return (JugBox){ vessel->x - vessel->width / 2, self->y - vessel->height, vessel->width,
                   vessel->height };
}

JugBox
jug_shelf_get_slot (const JugShelf *self, guint jug, JugBox band)
{
  double left = MAX (0, self->vessel[jug].x - self->tiers * self->slot / 2);
  double right = MIN (2 * band.x + band.width, self->vessel[jug].x + self->tiers * self->slot / 2);
  double height = band.height / self->tiers;

  return (JugBox){ left, band.y + jug % self->tiers * height, right - left, height };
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
