/* A lesson's picture of one division: jugfuls from the tap, over the jugfuls emptied away and what
 * is left. A wrong guess at that makes the lower row too long or too short. */
#include "explain/play/jug-lesson-words.h"
#include "views/euclid/jug-euclid-tab.h"

#include <glib/gi18n-lib.h>

#define BAR 5 /* ems */
#define SCOOPS 2.4
#define LABEL 2.6
#define LARGEST 1000000

static char *
say_why_not (const JugScene *scene)
{
  JugFact fact;
  g_autoptr (GError) error = NULL;

  return jug_fact_init (&fact, "rest A", &scene->puzzle, &error) ? NULL : g_strdup (error->message);
}

static gpointer
prepare (const JugScene *scene, const JugChoices *choices, GCancellable *cancellable)
{
  gint64 *work = g_memdup2 (choices->work, sizeof choices->work);

  work[JUG_JUGFULS_COUNT] = CLAMP (work[JUG_JUGFULS_COUNT], 1, LARGEST);
  return work;
}

static void
draw_jugfuls (JugCanvas *canvas, const JugPuzzle *puzzle, JugBox box, guint jug, guint64 count)
{
  g_autofree char *size = jug_say_brief_amount (puzzle, puzzle->capacity[jug]);

  if (count > 0)
    jug_draw_pieces (canvas, box, count, FALSE, canvas->palette->series[jug], size);
}

/* They show that what is left is whole scoops too. */
static void
draw_scoops (JugCanvas *canvas, const JugPuzzle *puzzle, JugBox box, JugAmount poured)
{
  JugAmount gcd = jug_puzzle_get_gcd (puzzle);
  g_autofree char *size = jug_say_brief_amount (puzzle, gcd);

  if (box.height > 0)
    jug_draw_pieces (canvas, jug_box_inset (box, 0, 0.1 * canvas->em), poured / gcd, FALSE,
                     canvas->palette->dim, size);
}

static void
paint (gconstpointer data, JugCanvas *canvas, const JugFrame *frame, JugLayer layer)
{
  const gint64 *work = data;
  const JugPuzzle *puzzle = &frame->scene->puzzle;
  const JugPalette *palette = canvas->palette;
  guint jug = (guint) work[JUG_JUGFULS_JUG];
  JugAmount poured = work[JUG_JUGFULS_COUNT] * puzzle->capacity[jug];
  JugAmount taken = poured - poured % puzzle->capacity[!jug];
  gboolean guessed = work[JUG_JUGFULS_GUESS] > 0;
  JugAmount left = guessed ? (JugAmount) work[JUG_JUGFULS_GUESS] - 1 : poured - taken;
  g_auto (JugJugfulsWords) words = jug_say_jugfuls (puzzle, work);
  g_autofree char *rest = jug_say_brief_amount (puzzle, left);
  JugBox area = jug_canvas_get_area (canvas);
  double em = canvas->em;
  double scale = area.width / (double) MAX (poured, taken + left);
  JugTextStyle style = { JUG_TEXT_HEADING, palette->series[jug], TRUE, .across = JUG_ALIGN_START };
  double scoops = words.scoops != NULL ? SCOOPS * em : 0;
  JugBox top;
  JugBox bottom;

  if (layer != JUG_LAYER_STILL)
    return;
  area = jug_box_inset (area, 0, (area.height - (2 * BAR + 4 * LABEL) * em - scoops) / 2);
  jug_text_fit (canvas, jug_box_take_top (&area, LABEL * em), words.poured, style);
  top = jug_box_inset (jug_box_take_top (&area, BAR * em), 0, 0.1 * em);
  draw_scoops (canvas, puzzle, jug_box_take_top (&area, scoops), poured);
  bottom = jug_box_inset (jug_box_take_top (&area, BAR * em), 0, 0.1 * em);
  draw_jugfuls (canvas, puzzle, jug_box_take_left (&top, scale * (double) poured), jug,
                work[JUG_JUGFULS_COUNT]);
  draw_jugfuls (canvas, puzzle, jug_box_take_left (&bottom, scale * (double) taken), !jug,
                taken / puzzle->capacity[!jug]);
  style.colour = palette->series[!jug];
  jug_text_fit (canvas, jug_box_take_top (&area, LABEL * em), words.taken, style);
  style.colour = guessed ? palette->warning : palette->accent;
  style.across = JUG_ALIGN_END;
  if (left > 0)
    jug_draw_pieces (canvas, jug_box_take_left (&bottom, scale * (double) left), 1, FALSE,
                     style.colour, rest);
  jug_text_fit (canvas, jug_box_take_top (&area, LABEL * em), words.left, style);
  if (words.scoops != NULL)
    jug_text_fit (canvas, jug_box_take_top (&area, LABEL * em), words.scoops,
                  (JugTextStyle){ .colour = palette->dim });

  /* Where the rows do not end together, the shorter is shown its gap. */
  if (guessed)
    jug_draw_leftover (canvas, top.width > bottom.width ? top : bottom, palette->warning, "?");
}

static char *
describe (gconstpointer work, const JugScene *scene, guint64 position)
{
  g_auto (JugJugfulsWords) words = jug_say_jugfuls (&scene->puzzle, work);

  return g_strjoin ("\n", words.poured, words.taken, words.left, words.scoops, NULL);
}

const JugView jug_jugfuls_view = {
  .id = "jugfuls",
  .title = N_ ("Jugfuls"),
  .flags = JUG_VIEW_NO_ANSWER,
  .unavailable_reason = say_why_not,
  .prepare = prepare,
  .free = g_free,
  .paint = paint,
  .describe = describe,
};
