#include "views/bezout/jug-shortlist.h"

#include "explain/jug-words.h"
#include "views/bezout/jug-line-plot.h"
#include "views/bezout/jug-line-words.h"
#include "views/jug-old.h"
#include "views/jugs/jug-pour.h"

#include <glib/gi18n-lib.h>

JugShortlist *
jug_shortlist_new (const JugScene *scene, GCancellable *cancellable)
{
  JugShortlist *self = g_new0 (JugShortlist, 1);
  const JugOutcome *outcome = scene->outcome;

  self->count =
      jug_list_identities (&scene->puzzle, self->identity, JUG_SHORTLIST_LENGTH, cancellable);
  self->proved = outcome != NULL && outcome->optimal
                 && jug_solution_get_length (outcome->solution) == self->identity[0].moves;
  self->staircase = jug_staircase_make (scene, self->identity, self->count);
  return self;
}

static double
count_terms (const JugIdentity *identity)
{
  double count = 0;

  for (guint j = 0; j < JUG_MAX_JUGS; j++)
    count += fabs ((double) identity->x[j]);
  return count;
}

/* A jug added is solid and a jug taken away is hollow; each has its sign if there is room. */
static void
draw_block (JugCanvas *canvas, JugBox box, gboolean adds, JugColour colour)
{
  JugPoint centre = jug_box_get_centre (box);
  double arm = 0.25 * box.height;

  if (adds)
    jug_fill_rounded (canvas, box, 0.2 * box.height, colour);
  else
    {
      jug_trace_rounded (canvas, jug_box_inset (box, 0.6, 0.6), 0.2 * box.height);
      jug_stroke (canvas, 0.08, colour);
    }
  if (box.width < 3 * arm)
    return;
  jug_trace_line (canvas, (JugPoint){ centre.x - arm, centre.y },
                  (JugPoint){ centre.x + arm, centre.y });
  if (adds)
    jug_trace_line (canvas, (JugPoint){ centre.x, centre.y - arm },
                    (JugPoint){ centre.x, centre.y + arm });
  jug_stroke (canvas, 0.1, adds ? canvas->palette->background : colour);
}

/* One term as a block for each time its jug counts or, if those would be slivers, one long block.
 * Only the first @done of them are at full strength. */
static void
draw_term (JugCanvas *canvas, JugBox box, guint jug, gint64 times, double done)
{
  double size = fabs ((double) times);
  guint count = box.width / size >= 0.45 * canvas->em ? (guint) size : 1;
  double width = box.width / count;

  for (guint i = 0; i < count; i++)
    {
      JugBox block = { box.x + i * width, box.y, MAX (width - 0.15 * canvas->em, 2), box.height };
      double strength = CLAMP (done / size * count - i, 0, 1);

      draw_block (canvas, block, times > 0,
                  jug_colour_mix (canvas->palette->background, canvas->palette->series[jug],
                                  0.3 + 0.7 * strength));
    }
}

/* The terms in the order of the equation, @unit wide for each time a jug counts. */
static void
draw_bar (JugCanvas *canvas, JugBox box, const JugIdentity *identity, double unit,
          const double *done)
{
  for (guint i = 0; i < 2 * JUG_MAX_JUGS; i++)
    {
      guint jug = i % JUG_MAX_JUGS;
      gint64 times = identity->x[jug];
      double size = fabs ((double) times);

      if (times != 0 && (times > 0) == (i < JUG_MAX_JUGS))
        draw_term (canvas, jug_box_take_left (&box, MAX (size * unit, 0.3 * canvas->em)), jug,
                   times, done != NULL ? done[jug] : size);
    }
}

static void
draw_progress (JugCanvas *canvas, JugBox box, const JugStaircase *staircase, double unit)
{
  JugCombination before = jug_staircase_get (staircase, OLD (canvas)->now.move);
  JugCombination after = jug_staircase_get (staircase, jug_moment_get_latest (OLD (canvas)->now));
  double done[JUG_MAX_JUGS];

  for (guint j = 0; j < JUG_MAX_JUGS; j++)
    done[j] = fabs ((double) before.capacity[j]
                    + (double) (after.capacity[j] - before.capacity[j])
                          * jug_pour_get_done (OLD (canvas)->now.phase));
  draw_bar (canvas, box, staircase->identity, unit, done);
}

typedef struct
{
  JugBox plate, rank, equation, bar, moves;
} Row;

static Row
lay_out_row (const JugCanvas *canvas, JugBox box, double moves_width)
{
  double em = canvas->em;
  Row row = { .plate = jug_box_inset (box, 0, 0.14 * em) };

  box = jug_box_inset (row.plate, 0.3 * em, 0.25 * em);
  row.rank = jug_box_take_left (&box, 1.9 * em);
  row.moves = jug_box_inset (jug_box_take_right (&box, moves_width), 0.3 * em, 0);
  row.bar = jug_box_take_bottom (&box, 0.95 * em);
  row.bar = (JugBox){ row.bar.x, round (row.bar.y), row.bar.width, round (0.8 * em) };
  row.equation = box;
  return row;
}

static void
draw_row (JugCanvas *canvas, const Row *row, const JugShortlist *list, guint index)
{
  const JugPalette *palette = canvas->palette;
  const JugIdentity *identity = &list->identity[index];
  gboolean playing = identity == list->staircase.identity;
  gboolean best = list->proved && identity->moves == list->identity[0].moves;
  JugCombination combination = jug_identity_to_combination (identity);
  g_autofree char *equation =
      jug_markup_combination (canvas, OLD (canvas)->scene->puzzle.goal.amount, &combination);
  g_autofree char *moves = jug_say_moves (identity->moves);
  g_autofree char *rank = jug_say_count (index + 1);

  jug_fill_rounded (canvas, row->plate, 0.6 * canvas->em,
                    playing ? jug_colour_fade (palette->accent, 0.1) : palette->card);
  if (playing)
    {
      jug_trace_rounded (canvas, row->plate, 0.6 * canvas->em);
      jug_stroke (canvas, 0.13, palette->accent);
    }
  if (best)
    jug_draw_mark (canvas, jug_box_get_centre (row->rank), 0.34 * canvas->em, JUG_MARK_GOAL);
  else
    jug_text_fit (canvas, row->rank, rank, (JugTextStyle){ .ems = 0.9, .colour = palette->dim });
  jug_text_fit (canvas, row->equation, equation,
                (JugTextStyle){ .markup = TRUE, .bold = playing, .across = JUG_ALIGN_START });
  jug_text_fit (canvas, row->moves, moves,
                (JugTextStyle){ .ems = 0.9,
                                .colour = best ? palette->goal : palette->ink,
                                .bold = best,
                                .across = JUG_ALIGN_END });
  jug_canvas_add_spot (canvas, (JugSpot){ row->plate, JUG_SPOT_IDENTITY, index });
}

/* Long equations get taller rows, and so fewer. */
static guint
count_rows (const JugCanvas *canvas, JugBox box, const JugShortlist *list, double moves_width)
{
  g_autofree char *text =
      jug_say_identity_moves (&OLD (canvas)->scene->puzzle, &list->identity[list->count - 1]);
  double width = (box.width - moves_width) / canvas->em - 2.5;
  double lines = ceil (0.4 * (double) g_utf8_strlen (text, -1) / MAX (width, 1));

  return (guint) CLAMP (box.height / canvas->em / (2 + 1.05 * lines), 1, list->count);
}

void
jug_draw_shortlist (JugCanvas *canvas, JugBox box, const JugShortlist *list, JugLayer layer)
{
  const JugIdentity *played = list->staircase.identity;
  double digits = ceil (log10 ((double) list->identity[list->count - 1].moves + 2));
  double moves_width = MIN ((4.2 + 0.6 * digits) * canvas->em, 0.3 * box.width);
  guint count = count_rows (canvas, box, list, moves_width);
  double height = MIN (box.height / count, MAX (5 * canvas->em, box.height / 3));
  double most = 1;

  for (guint i = 0; i < list->count; i++)
    most = MAX (most, count_terms (&list->identity[i]));
  for (guint i = 0; i < count; i++)
    {
      /* The row on the timeline takes the last place if it would be out of sight. */
      guint index = i == count - 1 && played != NULL ? MAX (i, played - list->identity) : i;
      Row row = lay_out_row (canvas, jug_box_take_top (&box, height), moves_width);
      double unit = MIN (1.25 * canvas->em, (row.bar.width - canvas->em) / most);

      if (layer == JUG_LAYER_STILL)
        draw_row (canvas, &row, list, index);
      if (layer == JUG_LAYER_STILL && &list->identity[index] != played)
        draw_bar (canvas, row.bar, &list->identity[index], unit, NULL);
      if (layer == JUG_LAYER_MOTION && &list->identity[index] == played)
        draw_progress (canvas, row.bar, &list->staircase, unit);
    }
}

static void
key_block (JugCanvas *canvas, JugBox box, guint adds)
{
  draw_block (canvas, jug_box_inset (jug_box_take_right (&box, 1.2 * box.height), 0, 1), adds > 0,
              canvas->palette->dim);
}

static void
key_playing (JugCanvas *canvas, JugBox box, guint unused)
{
  jug_trace_rounded (canvas, jug_box_inset (box, 1, 1), 0.25 * canvas->em);
  jug_stroke (canvas, 0.11, canvas->palette->accent);
}

void
jug_draw_shortlist_legend (JugCanvas *canvas, JugBox box, const JugShortlist *list)
{
  JugKey keys[4] = { { _ ("Add a jug"), key_block, TRUE },
                     { _ ("Take one away"), key_block, FALSE } };
  guint count = 2;

  if (list->proved)
    keys[count++] = (JugKey){ _ ("Fewest moves"), jug_key_mark, JUG_MARK_GOAL };
  if (list->staircase.identity != NULL)
    keys[count++] = (JugKey){ C_ ("identity", "Playing"), key_playing };
  jug_draw_legend (canvas, box, keys, count);
}
