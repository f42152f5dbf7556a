/* The strips follow the moves, show a sum that the student is making, or show why none will do. */
#include "core/arithmetic/jug-coins.h"
#include "core/arithmetic/jug-plan.h"
#include "core/arithmetic/jug-verdict.h"
#include "draw/jug-caption.h"
#include "explain/jug-words.h"
#include "explain/pictures/jug-bezout-words.h"
#include "views/bezout/jug-strips.h"
#include "views/common/jug-marks.h"
#include "views/jug-view.h"

#include <glib/gi18n-lib.h>

/* The choices' work holds a count for each jug and, here, whether the student is making a sum. */
#define MAKING JUG_MAX_JUGS

#define QUICK_COIN 100

/* In ems. */
#define TALLEST 38
#define BUTTON_ROW 2.45
#define WIDEST_BUTTON 6

typedef enum
{
  SPOT_INERT,  /* water, or a button that cannot be pressed */
  SPOT_SWITCH, /* between the moves and the student's sum */
  SPOT_POUR,
  SPOT_ADD, /* the id of these two is a jug */
  SPOT_TAKE,
} SpotKind;

typedef struct
{
  JugChoices choices;
  gboolean disproving;
  JugAmount piece; /* the gcd, if the target is not made of it */
  gboolean unpaid; /* it is made of the gcd, but not of the coins */
  JugNearMisses misses;
  JugSolution *poured; /* if the student's sum is right */
  GArray *tallies;
  JugStrips strips; /* all but the moment */
} Data;

static gboolean
is_slow (const JugScene *scene)
{
  return jug_coins_applies (&scene->puzzle) && jug_puzzle_get_largest (&scene->puzzle) > QUICK_COIN;
}

static gpointer
prepare (const JugScene *scene, const JugChoices *choices, GCancellable *cancellable)
{
  const JugPuzzle *puzzle = &scene->puzzle;
  guint64 length = jug_solution_get_length (scene->path);
  JugAmount target = puzzle->goal.amount;
  JugVerdict verdict = jug_decide (puzzle);
  gboolean impossible = scene->outcome != NULL && scene->outcome->kind == JUG_OUTCOME_IMPOSSIBLE;
  Data *data = g_new0 (Data, 1);
  JugStrips *strips = &data->strips;

  data->choices = *choices;
  data->tallies = jug_list_tallies (scene->path);
  data->strips.making = choices->work[MAKING] && jug_sum_applies (puzzle)
                        && jug_sum_to_tally (puzzle, choices->work, &strips->end);
  data->poured = data->strips.making ? jug_sum_pour (puzzle, choices->work) : NULL;
  data->piece = impossible && target % verdict.divisor != 0 ? verdict.divisor : 0;
  data->unpaid = impossible && data->piece == 0 && jug_coins_applies (puzzle);
  if (data->unpaid)
    jug_near_misses_init (&data->misses, puzzle);
  data->disproving = impossible && !data->strips.making && length == 0
                     && (data->piece > 0 || data->unpaid || verdict.reason == JUG_REASON_CAPACITY);
  if (!strips->making)
    strips->end = jug_tally_get (scene->path, data->tallies, length);
  strips->open_ended = data->strips.making || scene->playing;
  return data;
}

static void
data_free (gpointer memory)
{
  Data *data = memory;

  g_clear_pointer (&data->poured, jug_solution_unref);
  g_clear_pointer (&data->tallies, g_array_unref);
  g_free (data);
}

static JugTally
get_tally (const Data *data, const JugScene *scene, guint64 n)
{
  return data->strips.making ? data->strips.end : jug_tally_get (scene->path, data->tallies, n);
}

static GStrv
say (const Data *data, const JugScene *scene, guint64 n)
{
  if (data->strips.making)
    return jug_say_own_sum (&scene->puzzle, &data->strips.end, data->poured != NULL);
  if (data->disproving && data->unpaid)
    return jug_say_near_misses (&scene->puzzle, &data->misses);
  if (data->disproving)
    return jug_say_missed_sum (&scene->puzzle, data->piece);
  return jug_say_strips (scene->path, data->tallies, n);
}

/* Two long terms are written in full, as rounding would make nonsense of their difference. */
static void
draw_sum (const Data *data, JugCanvas *canvas, const JugFrame *frame, JugBox box)
{
  const JugPuzzle *puzzle = &frame->scene->puzzle;
  double flowed = data->strips.making ? 0 : jug_frame_get_flowed (frame);
  gboolean tall = puzzle->n_jugs > 3 || jug_puzzle_get_largest (puzzle) > 1000000;
  JugStrips strips = data->strips;
  g_autoptr (JugEquation) sum = NULL;
  g_autofree char *markup = NULL;
  JugBox top;

  strips.flowed = fmod (flowed, 1);
  strips.before = strips.after = get_tally (data, frame->scene, frame->now.move + (flowed == 1));
  if (strips.flowed > 0)
    {
      JugStep step = jug_solution_get_step (frame->scene->path, frame->now.move + 1);

      jug_tally_apply (&strips.after, puzzle, &step);
    }
  sum = jug_write_tally (puzzle, &strips.before, puzzle->n_jugs > 2);
  markup = jug_equation_to_markup (sum, canvas->palette);
  top = jug_box_take_top (&box, (tall ? 5.4 : 3.3) * canvas->em);
  /* With no heading or caption, an empty sum would say nothing. */
  if (canvas->unheaded && jug_moment_get_latest (frame->now) == 0)
    jug_text_fit (canvas, top, _ ("Your jugfuls will be counted here"),
                  (JugTextStyle){ JUG_TEXT_HEADING, canvas->palette->dim });
  else
    jug_text_fit (canvas, top, markup,
                  (JugTextStyle){ JUG_TEXT_HUGE, .bold = TRUE, .markup = TRUE });
  jug_draw_strips (canvas, frame, box, &strips);
}

static void
draw_button (JugCanvas *canvas, const JugFrame *frame, JugBox box, SpotKind kind, guint jug,
             const char *label)
{
  const JugPalette *palette = canvas->palette;
  double inset = canvas->em / 6;

  jug_draw_button (canvas, frame, (JugSpot){ jug_box_inset (box, inset, inset), kind, jug }, label,
                   kind >= SPOT_ADD     ? palette->series[jug]
                   : kind == SPOT_INERT ? jug_colour_fade (palette->dim, 0.5)
                                        : palette->accent);
}

/* A column for each jug, and one for the ways out. */
static void
draw_sum_buttons (const Data *data, JugCanvas *canvas, const JugFrame *frame, JugBox box)
{
  const JugPuzzle *puzzle = &frame->scene->puzzle;
  double last = WIDEST_BUTTON * canvas->em;
  guint jugs[JUG_MAX_JUGS];
  guint count = jug_list_usable (puzzle, jugs);
  double width = MIN (last, (box.width - last) / count);

  box = jug_box_inset (box, (box.width - last - count * width) / 2, 0);
  for (guint i = 0; i < count; i++)
    {
      guint j = jugs[i];
      g_autofree char *size = jug_say_brief_amount (puzzle, puzzle->capacity[j]);
      gboolean fits = (0.7 * (double) strlen (size) + 2.4) * canvas->em < width;
      g_autofree char *add = g_strconcat ("+", fits ? size : jug_letter (j), NULL);
      g_autofree char *take = g_strconcat ("−", fits ? size : jug_letter (j), NULL);
      JugBox column = jug_box_take_left (&box, width);
      JugBox top = jug_box_take_top (&column, box.height / 2);
      gboolean enough = jug_coins_applies (puzzle) ? data->strips.end.added[j] > 0
                                                   : puzzle->capacity[j] <= data->strips.end.left;

      draw_button (canvas, frame, top, SPOT_ADD, j, add);
      draw_button (canvas, frame, column, enough ? SPOT_TAKE : SPOT_INERT, j, take);
    }
  draw_button (canvas, frame, jug_box_take_bottom (&box, box.height / 2), SPOT_SWITCH, 0,
               _ ("Close"));
  if (data->poured != NULL && !frame->scene->playing)
    draw_button (canvas, frame, box, SPOT_POUR, 0, _ ("Pour It"));
}

static void
paint (gconstpointer memory, JugCanvas *canvas, const JugFrame *frame, JugLayer layer)
{
  const Data *data = memory;
  const JugScene *scene = frame->scene;
  JugBox area = jug_canvas_get_area (canvas);
  JugBox body = jug_box_inset (area, 0, MAX (0, area.height - TALLEST * canvas->em) / 2);
  JugBox heading = jug_box_take_top (&body, 2 * canvas->em);
  guint rows = frame->exported || canvas->unheaded || !jug_sum_applies (&scene->puzzle)
                   ? 0
                   : 1 + data->strips.making;
  JugBox buttons = jug_box_take_bottom (&body, rows * BUTTON_ROW * canvas->em);
  JugBox caption = jug_box_take_bottom (&body, (data->strips.making ? 2.6 : 4) * canvas->em);
  gboolean moving = frame->now.phase > 0 && !data->strips.making;

  if (layer == JUG_LAYER_STILL && rows == 2)
    draw_sum_buttons (data, canvas, frame, buttons);
  if (layer == JUG_LAYER_STILL && rows == 1)
    draw_button (canvas, frame, jug_box_inset (buttons, buttons.width / 2 - 7 * canvas->em, 0),
                 SPOT_SWITCH, 0, _ ("Try Your Own Sum"));
  if (layer == JUG_LAYER_STEP)
    {
      g_auto (GStrv) words = say (data, scene, jug_moment_get_latest (frame->now));

      jug_draw_heading (canvas, heading, words[0], (JugTextStyle){ 0 });
      jug_draw_caption (canvas, caption, words[1], (JugTextStyle){ 0 });
    }
  if (layer == JUG_LAYER_STEP && data->disproving && data->unpaid)
    jug_draw_near_misses (canvas, &scene->puzzle, body, &data->misses);
  else if (layer == JUG_LAYER_STEP && data->disproving)
    jug_draw_gcd_bars (canvas, &scene->puzzle, body, data->piece);
  else if (layer == (moving ? JUG_LAYER_MOTION : JUG_LAYER_STEP))
    draw_sum (data, canvas, frame, body);
}

static char *
describe (gconstpointer memory, const JugScene *scene, guint64 position)
{
  const Data *data = memory;
  JugTally tally = get_tally (data, scene, position);
  g_autoptr (JugEquation) equation = jug_write_tally (&scene->puzzle, &tally, FALSE);
  g_autofree char *sum = jug_equation_to_string (equation, NULL, NULL);
  g_auto (GStrv) words = say (data, scene, position);

  if (data->disproving)
    return g_strjoinv ("\n", words);
  return g_strjoin ("\n", words[0], sum, words[1], NULL);
}

static JugAction
activate (gconstpointer memory, const JugScene *scene, guint64 position, const JugSpot *spot)
{
  const Data *data = memory;
  JugAction action = { JUG_ACTION_CHOOSE, .choices = data->choices };
  JugTally sum;

  if (spot->kind == SPOT_POUR)
    return (JugAction){ JUG_ACTION_SHOW, .solution = jug_solution_ref (data->poured) };
  action.choices.work[MAKING] = spot->kind != SPOT_SWITCH || !data->strips.making;
  if (spot->kind >= SPOT_ADD)
    action.choices.work[spot->id] += spot->kind == SPOT_ADD ? 1 : -1;
  if (spot->kind == SPOT_INERT || !jug_sum_to_tally (&scene->puzzle, action.choices.work, &sum))
    action.kind = JUG_ACTION_NONE;
  return action;
}

static const JugView strips_view = {
  .id = "bezout",
  .title = N_ ("Strips"),
  .unavailable_reason = jug_say_no_strips,
  .is_slow = is_slow,
  .prepare = prepare,
  .free = data_free,
  .paint = paint,
  .describe = describe,
  .activate = activate,
};

extern const JugView jug_bezout_line_view;

const JugTab jug_bezout_tab = { N_ ("Bézout"), { &strips_view, &jug_bezout_line_view } };
