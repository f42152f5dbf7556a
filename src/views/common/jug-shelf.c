#include "views/common/jug-shelf.h"

#include "core/analysis/jug-amounts.h"
#include "draw/jug-caption.h"
#include "explain/jug-words.h"
#include "views/common/jug-marks.h"

#define LEAST_SHARE 0.025 /* of the tallest jug; a smaller one would be a speck */
#define JUG_SHARE 0.72    /* of its slot */
#define VAT_SLOTS 1.7     /* in the slots of jugs */
#define VAT_HEIGHT 0.55   /* of the tallest jug */

/* The tallest jug, as a share of the canvas's height. Among several, one is carried over others. */
#define TALLEST_OF_TWO 0.555
#define TALLEST_OF_MORE 0.46

/* In ems. */
#define LINE 1.35
#define COLUMN 0.5 /* of small bold text */
#define NOTE 2.7
#define WIDEST_NOTE 30
#define WIDEST_SLOT 10.5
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

/* About how many ems the longest label takes, where it is wider than a bare capacity's. */
static double
get_longest_label (const JugPuzzle *puzzle)
{
  double unit =
      *puzzle->unit_name != '\0' ? COLUMN * (jug_count_columns (puzzle->unit_name) - 3) : 0;

  return get_longest_size (puzzle) + MAX (0, unit);
}

/* A name that is too long for three lines is left to the list of moves. */
static guint
count_name_lines (const JugPuzzle *puzzle, double ems)
{
  double lines = 1;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    lines = MAX (lines, ceil (1.15 * COLUMN * jug_count_columns (puzzle->name[j]) / ems));
  return lines <= 3 ? (guint) lines : 0;
}

static double
count_slots (const JugPuzzle *puzzle, guint n_jugs)
{
  return n_jugs + (VAT_SLOTS - 1) * __builtin_popcount (puzzle->vats & ((1U << n_jugs) - 1));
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
  if (jug_puzzle_has_names (puzzle))
    self->names = jug_box_take_bottom (&rest, self->name_lines * LINE * em);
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
  double left = jug_box_get_centre (self->air).x
                - (count_slots (puzzle, puzzle->n_jugs) * self->slot + drain_slot) / 2;
  double least = LEAST_SHARE * get_tallest (puzzle);

  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      gboolean vat = jug_puzzle_is_vat (puzzle, j);
      double middle = (count_slots (puzzle, j) + count_slots (puzzle, j + 1)) / 2;
      double height = vat ? VAT_HEIGHT * get_tallest (puzzle) : (double) puzzle->capacity[j];

      self->vessel[j] = (JugVessel){
        .x = left + middle * self->slot + (j >= before_drain ? drain_slot : 0),
        .width = vat ? MIN (2.2 * width, width + (VAT_SLOTS - 1) * self->slot) : width,
        .height = self->unit * MAX (least, height),
        .vat = vat,
      };
    }
  self->drain =
      (JugBox){ left + count_slots (puzzle, before_drain) * self->slot, self->y, drain_slot, 0 };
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
  self.slot = MAX (1, (jug_canvas_get_area (canvas).width - self.drain.width)
                          / count_slots (puzzle, puzzle->n_jugs));
  self.crowded = self.slot < (3.8 + get_longest_label (basis))
                                 * em; /* a letter and the word "size" come first */
  self.tiers = self.slot < (0.8 + longest) * em ? 2 : 1;
  self.name_lines = count_name_lines (puzzle, MIN (self.slot / em, WIDEST_SLOT));
  divide (&self, canvas, basis);
  width = MAX (1, MIN (JUG_SHARE * self.slot, 0.27 * self.air.height));
  self.slot = MIN (self.slot, MAX (1.5 * width, WIDEST_SLOT * em));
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
  return jug_get_share (self->puzzle, jug, level);
}

double
jug_shelf_get_y (const JugShelf *self, guint jug, JugAmount level)
{
  return self->y - self->vessel[jug].height * jug_shelf_get_share (self, jug, level);
}
