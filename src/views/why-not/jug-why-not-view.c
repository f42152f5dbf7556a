/* Why a puzzle is impossible: a claim, the jugs, the rest of the proof and a caption. */
#include "views/jug-old.h"
#include "views/why-not/jug-marked-jugs.h"
#include "views/why-not/jug-why-not-panels.h"
#include "views/why-not/jug-why-not-words.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  JugBox claim, jugs, panel, caption;
} Parts;

static char *
get_unavailable_reason (const JugScene *scene)
{
  if (scene->outcome == NULL || scene->outcome->kind == JUG_OUTCOME_LIMIT)
    return g_strdup (_ ("This puzzle has not been proved impossible."));
  if (scene->outcome->kind == JUG_OUTCOME_SOLVED)
    return g_strdup (_ ("This puzzle has a solution, so there is nothing to rule out."));
  return NULL;
}

static gpointer
prepare (const JugScene *scene, const JugChoices *choices, GCancellable *cancellable)
{
  return jug_why_not_new (scene->outcome, cancellable);
}

static Parts
lay_out (const JugWhyNot *proof, const JugCanvas *canvas)
{
  double em = canvas->em;
  Parts parts = { .jugs = jug_canvas_get_area (canvas) };
  JugBox *rest = &parts.jugs;

  parts.claim = jug_box_take_top (rest, 2 * em);
  jug_box_take_top (rest, 0.5 * em);
  parts.caption = jug_box_take_bottom (rest, (rest->width < 36 * em ? 3.2 : 2.8) * em);
  jug_box_take_bottom (rest, 0.4 * em);
  if (proof->reason == JUG_REASON_CAPACITY)
    parts.panel = jug_box_take_bottom (rest, 6.8 * em);
  else if (proof->space == NULL && proof->n_examples == 0)
    return parts;
  else if (rest->width > 1.8 * rest->height)
    {
      parts.panel = jug_box_take_right (rest, 0.5 * rest->width);
      jug_box_take_right (rest, em);
      if (proof->space == NULL)
        parts.panel = jug_box_inset (parts.panel, 0, MAX (0, parts.panel.height / 2 - 7 * em));
    }
  else
    {
      parts.panel = jug_box_take_bottom (rest, (proof->space != NULL ? 0.52 : 0.41) * rest->height);
      jug_box_take_bottom (rest, 0.4 * em);
    }
  return parts;
}

static void
paint (gconstpointer data, JugCanvas *canvas, const JugFrame *unused_frame, JugLayer layer)
{
  const JugWhyNot *proof = data;
  Parts parts = lay_out (proof, canvas);
  g_autofree char *claim = NULL;
  g_autofree char *caption = NULL;

  if (layer != JUG_LAYER_STILL)
    return;
  claim = jug_why_not_say_claim (proof);
  caption = jug_why_not_say_caption (proof, OLD (canvas)->scene->outcome);
  jug_text_fit (canvas, parts.claim, claim,
                (JugTextStyle){ .ems = 1.3, .colour = canvas->palette->warning, .bold = TRUE });
  jug_draw_marked_jugs (canvas, proof, parts.jugs);
  if (proof->reason == JUG_REASON_CAPACITY)
    jug_draw_room (canvas, proof, parts.panel);
  else if (proof->space != NULL)
    jug_draw_closed_set (canvas, proof, parts.panel);
  else if (proof->n_examples > 0)
    jug_draw_examples (canvas, proof, parts.panel);
  jug_text_fit (canvas, parts.caption, caption, (JugTextStyle){ .ems = 0.95 });
}

static char *
describe (gconstpointer data, const JugScene *scene, guint64 position)
{
  return jug_why_not_describe (data, scene->outcome);
}

static char *
name_spot (gconstpointer data, const JugScene *scene, const JugSpot *spot)
{
  return jug_puzzle_state_to_string (&scene->puzzle, &spot->state);
}

static void
highlight (gconstpointer data, JugCanvas *canvas, const JugFrame *unused_frame, const JugSpot *spot)
{
  jug_draw_closed_set_moves (canvas, data, lay_out (data, canvas).panel, spot->id);
}

const JugView jug_why_not_view = {
  .id = "why-not",
  .title = N_ ("Why Not"),
  .flags = JUG_VIEW_SPOILS | JUG_VIEW_DISPROVES,
  .unavailable_reason = get_unavailable_reason,
  .prepare = prepare,
  .free = (GDestroyNotify) jug_why_not_free,
  .paint = paint,
  .describe = describe,
  .name_spot = name_spot,
  .highlight = highlight,
};
