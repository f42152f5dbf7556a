/* A student's own scoop, work[0], tried on each jug and on the target. It judges nothing. */
#include "views/euclid/jug-euclid-tab.h"

#include <glib/gi18n-lib.h>

#define MOST_ROW 6 /* ems */

typedef struct
{
  JugAmount scoop; /* 0 if none has been chosen */
  guint count;
  JugLength length[2 * JUG_MAX_JUGS];
} ScoopTest;

static gpointer
prepare (const JugScene *scene, const JugChoices *choices, GCancellable *cancellable)
{
  const JugPuzzle *puzzle = &scene->puzzle;
  ScoopTest test = { choices->work[0] };
  JugAmount target = puzzle->goal.amount;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      JugAmount level = puzzle->goal.state.level[j];

      if (puzzle->capacity[j] > 0)
        test.length[test.count++] = (JugLength){ puzzle->capacity[j], j };
      /* Of several levels that are wanted, one that the scoop misses stands for them all. */
      if (level > 0 && (target == 0 || level % MAX (test.scoop, 1) != 0))
        target = level;
    }
  if (puzzle->goal.kind != JUG_GOAL_NONE)
    test.length[test.count++] = (JugLength){ target, G_MAXUINT };
  return g_memdup2 (&test, sizeof test);
}

static char *
say_row (const ScoopTest *test, const JugPuzzle *puzzle, guint row)
{
  JugEuclidSteps steps = { .puzzle = *puzzle };
  JugLength length = test->length[row];
  g_autofree char *size = jug_say_brief_amount (puzzle, length.amount);

  if (test->scoop > 0)
    return jug_say_in_scoops (&steps, length, test->scoop);
  return length.id < JUG_MAX_JUGS ? jug_say_length (&steps, length, FALSE)
                                  : g_strdup_printf (_ ("Target: %s"), size);
}

static void
paint (gconstpointer data, JugCanvas *canvas, const JugFrame *frame, JugLayer layer)
{
  const ScoopTest *test = data;
  const JugPuzzle *puzzle = &frame->scene->puzzle;
  JugBox box = jug_canvas_get_area (canvas);
  double height = MIN (box.height / test->count, MOST_ROW * canvas->em);
  JugAmount longest = 1;

  box = jug_box_inset (box, 0, (box.height - test->count * height) / 2);
  for (guint i = 0; i < test->count; i++)
    longest = MAX (longest, test->length[i].amount);
  for (guint i = 0; i < test->count && layer == JUG_LAYER_STILL; i++)
    {
      JugLength length = test->length[i];
      g_autofree char *name = say_row (test, puzzle, i);

      jug_draw_in_scoops (canvas, puzzle, jug_box_take_top (&box, height), name, length,
                          test->scoop > 0 ? test->scoop : MAX (length.amount, 1),
                          box.width / (double) longest, TRUE);
    }
}

static char *
describe (gconstpointer data, const JugScene *scene, guint64 position)
{
  const ScoopTest *test = data;
  g_auto (GStrv) rows = g_new0 (char *, test->count + 1);

  for (guint i = 0; i < test->count; i++)
    rows[i] = say_row (test, &scene->puzzle, i);
  return g_strjoinv ("\n", rows);
}

const JugView jug_scoop_test_view = {
  .id = "scoop",
  .title = N_ ("Scoop"),
  .flags = JUG_VIEW_NO_ANSWER | JUG_VIEW_WIDE,
  .prepare = prepare,
  .free = g_free,
  .paint = paint,
  .describe = describe,
};
