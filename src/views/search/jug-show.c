#include "views/search/jug-show.h"

#include "explain/jug-words.h"
#include "views/jug-old.h"
#include "views/search/jug-cards.h"
#include "views/search/jug-search-words.h"

#include <glib/gi18n-lib.h>

#define RULE_SIZE 0.8

/* A part that is left out has no width. */
typedef struct
{
  JugBox title, rule, diagram, tries, frontier, legend, sentence;
  double card_em;
} Pane;

JugCue
jug_show_get_cue (const JugShow *self, guint side, guint64 position)
{
  return (self->count == 1 ? jug_replay_cue_step : jug_replay_cue_expansion) (self->replays[side],
                                                                              position);
}

static gboolean
is_wide (const JugCanvas *canvas)
{
  return canvas->width >= 1.25 * canvas->height;
}

/* How the search works, and whatever the picture leaves out. */
static char *
say_rule (const JugShow *show)
{
  const JugReplay *replay = show->replays[0];
  g_autofree char *rule = jug_say_search_rule (replay);
  g_autofree char *limit = jug_say_replay_limit (replay);
  const char *sentences[4] = { rule };
  guint count = 1;

  if (show->crowded)
    sentences[count++] = _ ("The graph is too large to draw, so this is the search tree.");
  else if (replay->kind == JUG_TRACE_TWO_QUEUES && show->layout != NULL
           && !jug_layout_is_plane (show->layout))
    sentences[count++] = _ ("States out of reach of the start appear only in the tree.");
  sentences[count] = limit;
  return jug_say_sentences (sentences);
}

static JugBox
take_legend (const JugCanvas *canvas, JugBox *box)
{
  return jug_box_take_bottom (box, (box->width < 44 * canvas->em ? 2.6 : 1.8) * canvas->em);
}

static double
measure_frontier (const JugCanvas *canvas, const JugReplay *replay)
{
  double width = jug_measure_frontier_card (canvas, replay);

  return replay->kind == JUG_TRACE_TWO_QUEUES ? 2 * width + 0.5 * canvas->em : width;
}

/* The width that the diagram has no use for: only an upright rectangle of states leaves any. */
static double
measure_spare (const JugCanvas *canvas, const JugLayout *layout, JugBox box)
{
  double axes = 5.5 * canvas->em;

  if (layout == NULL || layout->kind != JUG_LAYOUT_RECTANGLE || layout->span[1] == 0)
    return 0;
  return box.width
         - MAX (11 * canvas->em,
                axes + (box.height - axes) * (double) layout->span[0] / (double) layout->span[1]);
}

static void
place_cards_in_row (Pane *pane, double tries, double frontier, double gap)
{
  pane->frontier = jug_box_take_right (&pane->diagram, frontier);
  jug_box_take_right (&pane->diagram, gap);
  pane->tries = jug_box_take_right (&pane->diagram, tries);
}

/* Beside the diagram: in a row, enlarged, if it can spare the width; or else the moves above the
 * frontier; or else in a row after all; or else the frontier alone. */
static void
place_cards_beside (Pane *pane, const JugCanvas *canvas, const JugReplay *replay, double spare)
{
  JugPoint tries = jug_measure_tries_card (canvas, replay);
  double frontier = measure_frontier (canvas, replay);
  double single = jug_measure_frontier_card (canvas, replay);
  double most = MAX (0.52 * pane->diagram.width, spare);
  double gap = 0.5 * canvas->em;
  double scale = MIN ((spare - 2 * gap) / (tries.x + frontier), 1.2);

  if (scale >= 1)
    {
      pane->card_em = floor (scale * canvas->em);
      place_cards_in_row (pane, scale * tries.x, scale * frontier, gap);
    }
  else if (MAX (tries.x, frontier) <= most && tries.y + 8 * canvas->em <= pane->diagram.height)
    {
      pane->frontier = jug_box_take_right (&pane->diagram, MAX (tries.x, frontier));
      pane->tries = jug_box_take_top (&pane->frontier, MAX (tries.y, 0.48 * pane->frontier.height));
      jug_box_take_top (&pane->frontier, gap);
    }
  else if (tries.x + gap + single <= most)
    place_cards_in_row (pane, tries.x, single, gap);
  else
    pane->frontier = jug_box_take_right (&pane->diagram, MIN (single, most));
  jug_box_take_right (&pane->diagram, gap);
}

static void
place_cards_below (Pane *pane, const JugCanvas *canvas, const JugReplay *replay)
{
  double tries = jug_measure_tries_card (canvas, replay).x;
  double gap = 0.5 * canvas->em;
  double spare = pane->diagram.width - tries - gap - measure_frontier (canvas, replay);

  pane->frontier =
      jug_box_take_bottom (&pane->diagram, MAX (7.5 * canvas->em, 0.35 * pane->diagram.height));
  if (spare >= 0)
    {
      pane->tries = jug_box_take_left (&pane->frontier, tries + spare / 2);
      jug_box_take_left (&pane->frontier, gap);
    }
}

static Pane
arrange_one (const JugCanvas *canvas, const JugShow *show)
{
  g_autofree char *rule = say_rule (show);
  JugBox box = jug_canvas_get_area (canvas);
  double height = jug_text_get_height (canvas, box.width, rule, (JugTextStyle){ .ems = RULE_SIZE });
  Pane pane = { .title = jug_box_take_top (&box, 1.6 * canvas->em), .card_em = canvas->em };
  double spare;

  pane.rule = jug_box_take_top (&box, MIN (height, 0.18 * box.height));
  pane.sentence = jug_box_take_bottom (&box, (is_wide (canvas) ? 2.2 : 2.7) * canvas->em);
  pane.legend = take_legend (canvas, &box);
  jug_box_take_top (&box, 0.3 * canvas->em);
  pane.diagram = jug_box_inset (box, 0, 0.25 * canvas->em);
  spare = measure_spare (canvas, show->layout, pane.diagram);
  if (is_wide (canvas) || spare >= 0.3 * box.width)
    place_cards_beside (&pane, canvas, show->replays[0], spare);
  else
    place_cards_below (&pane, canvas, show->replays[0]);
  return pane;
}

static Pane
arrange_half (const JugCanvas *canvas, const JugShow *show, guint side)
{
  double card = MAX (jug_measure_frontier_card (canvas, show->replays[0]),
                     jug_measure_frontier_card (canvas, show->replays[1]));
  JugBox box = jug_canvas_get_area (canvas);
  Pane pane = { .legend = take_legend (canvas, &box), .card_em = canvas->em };

  if (is_wide (canvas))
    box = (side == 0 ? jug_box_take_left : jug_box_take_right) (&box, box.width / 2 - canvas->em);
  else
    box = (side == 0 ? jug_box_take_top : jug_box_take_bottom) (&box, box.height / 2);
  pane.title = jug_box_take_top (&box, 1.6 * canvas->em);
  pane.sentence = jug_box_take_bottom (&box, (is_wide (canvas) ? 3 : 1.9) * canvas->em);
  pane.diagram = jug_box_inset (box, 0, 0.2 * canvas->em);
  pane.frontier = jug_box_take_right (&pane.diagram, MIN (card, 0.45 * box.width));
  return pane;
}

static void
key_search_mark (JugCanvas *canvas, JugBox box, guint mark)
{
  jug_box_take_left (&box, box.width - box.height);
  jug_draw_search_mark (canvas, jug_box_get_centre (box), 0.28 * box.height, mark);
}

static void
draw_keys (JugCanvas *canvas, JugBox box, const JugShow *show)
{
  gboolean two_sides = show->replays[0]->kind == JUG_TRACE_TWO_QUEUES
                       || show->replays[show->count - 1]->kind == JUG_TRACE_TWO_QUEUES;
  const JugPuzzle *puzzle = &OLD (canvas)->scene->puzzle;
  const struct
  {
    gboolean shown;
    JugKey key;
  } all[] = {
    { TRUE, { C_ ("state", "Start"), jug_key_mark, JUG_MARK_START } },
    { TRUE, { C_ ("state", "Goal"), jug_key_mark, JUG_MARK_GOAL } },
    { show->layout != NULL, { C_ ("state", "Unseen"), jug_key_mark, JUG_MARK_STATE } },
    { TRUE, { C_ ("state", "Waiting"), key_search_mark, JUG_SEARCH_MARK_FRONTIER } },
    { TRUE, { C_ ("state", "Now"), jug_key_mark, JUG_MARK_CURRENT } },
    { TRUE, { C_ ("state", "Expanded"), key_search_mark, JUG_SEARCH_MARK_EXPANDED } },
    { two_sides, { _ ("Waiting backward"), key_search_mark, JUG_SEARCH_MARK_BACKWARD_FRONTIER } },
    { two_sides, { _ ("Expanded backward"), key_search_mark, JUG_SEARCH_MARK_BACKWARD_EXPANDED } },
    { !two_sides && puzzle->tap, { C_ ("move", "Fill"), jug_key_move, JUG_MOVE_FILL } },
    { !two_sides && puzzle->drain, { C_ ("move", "Empty"), jug_key_move, JUG_MOVE_EMPTY } },
    { !two_sides, { C_ ("move", "Pour"), jug_key_move, JUG_MOVE_POUR } },
  };
  JugKey keys[G_N_ELEMENTS (all)];
  guint count = 0;

  for (guint i = 0; i < G_N_ELEMENTS (all); i++)
    if (all[i].shown)
      keys[count++] = all[i].key;
  jug_draw_legend (canvas, box, keys, count);
}

static void
draw_heading (JugCanvas *canvas, const Pane *pane, const JugShow *show, const JugReplay *replay)
{
  g_autofree char *rule = say_rule (show);
  JugBox title = pane->title;

  jug_text_fit (canvas, jug_box_take_left (&title, title.width / 2),
                _ (replay->trial.method->title),
                (JugTextStyle){ .ems = 1.1, .bold = TRUE, .across = JUG_ALIGN_START });
  if (pane->rule.width > 0)
    jug_text_fit (canvas, pane->rule, rule,
                  (JugTextStyle){ .ems = RULE_SIZE,
                                  .colour = canvas->palette->dim,
                                  .across = JUG_ALIGN_START,
                                  .down = JUG_ALIGN_START });
}

static void
draw_step (JugCanvas *canvas, const Pane *pane, JugCue cue)
{

  g_autofree char *tally = jug_say_tally (cue);
  g_autofree char *sentence = jug_say_cue (cue);
  gboolean impossible =
      cue.over && jug_replay_is_whole (cue.replay) && jug_replay_get_solution (cue.replay) == NULL;
  JugCanvas cards = *canvas;
  JugBox title = pane->title;

  jug_text_fit (
      canvas, jug_box_take_right (&title, title.width / 2), tally,
      (JugTextStyle){ .ems = 0.88, .colour = canvas->palette->dim, .across = JUG_ALIGN_END });
  cards.em = pane->card_em;
  if (pane->tries.width > 0)
    jug_draw_tries_card (&cards, pane->tries, cue);
  jug_draw_frontier_cards (&cards, pane->frontier, cue);
  jug_text_fit (
      canvas, pane->sentence, sentence,
      (JugTextStyle){ .colour = impossible ? canvas->palette->warning : canvas->palette->ink });
}

void
jug_draw_show (JugCanvas *canvas, const JugShow *show, JugLayer layer)
{
  for (guint i = 0; i < show->count; i++)
    {
      JugCue cue = jug_show_get_cue (show, i, jug_moment_get_latest (OLD (canvas)->now));
      Pane pane = show->count == 1 ? arrange_one (canvas, show) : arrange_half (canvas, show, i);

      if (layer == JUG_LAYER_STILL && i == 0)
        draw_keys (canvas, pane.legend, show);
      if (layer == JUG_LAYER_STILL)
        draw_heading (canvas, &pane, show, cue.replay);
      else if (layer == JUG_LAYER_STEP)
        draw_step (canvas, &pane, cue);
      jug_draw_diagram (canvas, pane.diagram, show->layout, cue, layer);
    }
}

JugBox
jug_show_get_diagram_box (const JugShow *self, const JugCanvas *canvas)
{
  return arrange_one (canvas, self).diagram;
}
