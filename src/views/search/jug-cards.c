#include "views/search/jug-cards.h"

#include "explain/jug-words.h"
#include "views/search/jug-diagram.h"
#include "views/search/jug-search-words.h"

#include <glib/gi18n-lib.h>

/* In ems. */
#define TEXT 0.88
#define ROW 1.3
#define TITLE 1.6
#define PADDING 0.55
#define MARK 1.2
#define MOVE 5.4
#define RESULT 2.9

#define MAX_ROWS 48

static void
draw_cell (JugCanvas *canvas, JugBox box, const char *text, JugAlign across, JugColour colour,
           gboolean bold)
{
  jug_text_fit (canvas, box, text,
                (JugTextStyle){ .ems = TEXT, .colour = colour, .bold = bold, .across = across });
}

/* Returns the space for its rows. */
static JugBox
draw_card (JugCanvas *canvas, JugBox box, const char *title, JugColour colour)
{
  jug_fill_rounded (canvas, box, 0.6 * canvas->em, canvas->palette->card);
  box = jug_box_inset (box, PADDING * canvas->em, 0.3 * canvas->em);
  jug_text_fit (
      canvas, jug_box_take_top (&box, TITLE * canvas->em), title,
      (JugTextStyle){ .ems = 0.92, .colour = colour, .bold = TRUE, .across = JUG_ALIGN_START });
  return box;
}

/* How many of @count rows to draw in @box. If some must go, its last row says how many. */
static guint32
make_room (JugCanvas *canvas, JugBox box, guint32 count)
{
  guint32 rows = MIN ((guint32) (box.height / (ROW * canvas->em) + 0.01), MAX_ROWS);
  g_autofree char *number = NULL;
  g_autofree char *more = NULL;

  if (count <= rows || rows == 0)
    return MIN (count, rows);
  rows--;
  number = jug_say_count (count - rows);
  more = g_strdup_printf (ngettext ("and %s more", "and %s more", count - rows), number);
  jug_box_take_top (&box, rows * ROW * canvas->em);
  draw_cell (canvas, jug_box_take_top (&box, ROW * canvas->em), more, JUG_ALIGN_CENTRE,
             canvas->palette->dim, FALSE);
  return rows;
}

static double
measure_state (const JugCanvas *canvas, const JugReplay *replay)
{
  return jug_measure_state_name (canvas, replay->puzzle,
                                 (JugTextStyle){ .ems = TEXT, .bold = TRUE })
         + 0.4 * canvas->em;
}

JugPoint
jug_measure_tries_card (const JugCanvas *canvas, const JugReplay *replay)
{
  return (JugPoint){ measure_state (canvas, replay) + (2 * PADDING + MOVE + RESULT) * canvas->em,
                     (TITLE + MAX (3, replay->most_tries) * ROW + 0.7) * canvas->em };
}

static void
draw_try (JugCanvas *canvas, JugBox row, const JugTry *try)
{
  const JugPalette *palette = canvas->palette;
  const char *results[] = { C_ ("state", "seen"), C_ ("state", "new"), C_ ("state", "better"),
                            C_ ("state", "meets") };
  g_autofree char *move = jug_say_move (try->move);
  g_autofree char *state = jug_puzzle_state_to_string (&OLD (canvas)->scene->puzzle, &try->state);
  gboolean found = try->result != JUG_TRY_SEEN;
  JugColour colour = found ? palette->ink : palette->dim;

  draw_cell (canvas, jug_box_take_left (&row, MOVE * canvas->em), move, JUG_ALIGN_START,
             found ? palette->line[jug_move_get_kind (try->move)] : colour, FALSE);
  draw_cell (canvas, jug_box_take_right (&row, RESULT * canvas->em), results[try->result],
             JUG_ALIGN_END, colour, found);
  draw_cell (canvas, row, state, JUG_ALIGN_START, colour, found);
}

static void
draw_result_card (JugCanvas *canvas, JugBox box, const JugReplay *replay)
{
  const JugSolution *solution = jug_replay_get_solution (replay);
  g_autofree char *moves = jug_say_moves (jug_solution_get_length (solution));
  /* Translators: a length, such as "6 moves". */
  g_autofree char *title = g_strdup_printf (_ ("Solution: %s"), moves);
  guint32 rows;

  box = draw_card (canvas, box, title, canvas->palette->accent);
  rows = make_room (canvas, box, jug_solution_get_length (solution));
  for (guint32 n = 1; n <= rows; n++)
    {
      JugStep step = jug_solution_get_step (solution, n);
      JugBox row = jug_box_take_top (&box, ROW * canvas->em);
      g_autofree char *move = jug_say_move (step.move);
      g_autofree char *state = jug_puzzle_state_to_string (replay->puzzle, &step.after);

      draw_cell (canvas, jug_box_take_left (&row, MOVE * canvas->em), move, JUG_ALIGN_START,
                 canvas->palette->line[jug_move_get_kind (step.move)], FALSE);
      draw_cell (canvas, row, state, JUG_ALIGN_START, canvas->palette->ink, FALSE);
    }
}

/* The states expanded in this round, as many of the latest as fit, in reading order. */
static void
draw_history_card (JugCanvas *canvas, JugBox box, JugCue cue)
{
  const JugTrace *trace = cue.replay->trace;
  guint32 first = jug_cue_get_step (cue)->first_entry;
  JugBox inside = draw_card (canvas, box, _ ("Expanded, in order"), canvas->palette->dim);
  guint columns = MAX (1, (guint) (inside.width / measure_state (canvas, cue.replay)));
  guint most = MIN (columns * (guint) (inside.height / (ROW * canvas->em)), MAX_ROWS);
  guint32 entries[MAX_ROWS];
  guint count = 0;
  JugBox row = { 0 };

  for (guint32 i = cue.step;
       count < most && i > 0 && jug_trace_get_step (trace, i)->first_entry == first; i--)
    if (jug_trace_get_step (trace, i)->taken != JUG_NO_ENTRY)
      entries[count++] = jug_trace_get_step (trace, i)->taken;
  for (guint i = 0; i < count; i++)
    {
      const JugTraceEntry *entry = jug_trace_get_entry (trace, entries[count - 1 - i]);
      g_autofree char *name = jug_puzzle_state_to_string (cue.replay->puzzle, &entry->state);
      gboolean now = entry == jug_cue_get_taken (cue);
      gboolean more = i == 0 && entries[count - 1] != first;

      if (i % columns == 0)
        row = jug_box_take_top (&inside, ROW * canvas->em);
      draw_cell (canvas, jug_box_take_left (&row, inside.width / columns), more ? "…" : name,
                 JUG_ALIGN_START,
                 now               ? canvas->palette->accent
                 : entry->backward ? canvas->palette->goal
                                   : canvas->palette->ink,
                 now);
    }
}

void
jug_draw_tries_card (JugCanvas *canvas, JugBox box, JugCue cue)
{
  const JugTraceEntry *taken = jug_cue_get_taken (cue);
  JugTry tries[JUG_MAX_MOVES];
  guint32 count = jug_cue_list_tries (cue, tries);
  double spare = box.height - jug_measure_tries_card (canvas, cue.replay).y;
  g_autofree char *name = NULL;
  g_autofree char *title = NULL;

  if (cue.over && jug_replay_get_solution (cue.replay) != NULL)
    {
      draw_result_card (canvas, box, cue.replay);
      return;
    }
  if (spare >= 5.4 * canvas->em)
    {
      draw_history_card (canvas, jug_box_take_bottom (&box, spare - 0.5 * canvas->em), cue);
      jug_box_take_bottom (&box, 0.5 * canvas->em);
    }
  if (taken != NULL)
    {
      name = jug_puzzle_state_to_string (cue.replay->puzzle, &taken->state);
      title = g_strdup_printf (taken->backward ? _ ("Moves into %s") : _ ("Moves from %s"), name);
    }
  box = draw_card (canvas, box, title != NULL ? title : _ ("Moves tried"),
                   title != NULL ? canvas->palette->accent : canvas->palette->dim);
  if (count == 0)
    draw_cell (canvas, box,
               cue.step == 0 && !cue.over ? _ ("Step forward to expand the first state.")
                                          : _ ("None in this step"),
               JUG_ALIGN_CENTRE, canvas->palette->dim, FALSE);
  count = make_room (canvas, box, count);
  for (guint32 i = 0; i < count; i++)
    draw_try (canvas, jug_box_take_top (&box, ROW * canvas->em), &tries[i]);
}

static guint
count_numbers (const JugReplay *replay)
{
  return replay->kind == JUG_TRACE_ESTIMATING_HEAP ? 3 : 1;
}

static double
measure_number (const JugCanvas *canvas, const JugReplay *replay)
{
  g_autofree char *widest = jug_replay_has_heap (replay)
                                ? jug_say_wide_cost (replay->puzzle, replay->dearest)
                                : g_strdup (C_ ("search", "Depth"));
  double width = jug_text_measure (canvas, (JugPoint){ 0 }, widest,
                                   (JugTextStyle){ .ems = TEXT, .bold = TRUE })
                     .width;

  if (!jug_replay_has_heap (replay))
    return width;
  return MAX (width, (replay->puzzle->cost.unit > 1 ? 2.4 : 1.2) * canvas->em) + 0.6 * canvas->em;
}

double
jug_measure_frontier_card (const JugCanvas *canvas, const JugReplay *replay)
{
  return MAX (4.4 * canvas->em, measure_state (canvas, replay) + MARK * canvas->em)
         + count_numbers (replay) * measure_number (canvas, replay) + 2 * PADDING * canvas->em;
}

/* The depth or, for a heap, g, h and f. */
static char *
say_number (const JugReplay *replay, const JugTraceEntry *entry, guint column)
{
  JugWide costs[] = { entry->g, entry->h, entry->g + entry->h };

  if (!jug_replay_has_heap (replay))
    return jug_say_count (entry->depth);
  return column > 0 && entry->hopeless ? g_strdup ("∞")
                                       : jug_say_wide_cost (replay->puzzle, costs[column]);
}

static void
draw_waiting (JugCanvas *canvas, JugBox row, double number_width, JugCue cue,
              const JugTraceEntry *entry)
{
  const JugReplay *replay = cue.replay;
  g_autofree char *name = jug_puzzle_state_to_string (replay->puzzle, &entry->state);
  gboolean fresh = entry->step == cue.step && !cue.over;
  double em = canvas->em;
  JugPoint mark;

  if (fresh)
    jug_fill_rounded (canvas, jug_box_inset (row, -0.25 * em, 0.04 * em), 0.3 * em,
                      jug_colour_fade (jug_get_frontier_colour (canvas, entry->backward), 0.16));
  mark = jug_box_get_centre (jug_box_take_left (&row, MARK * em));
  mark.x -= 0.15 * em;
  if (jug_puzzle_is_goal (replay->puzzle, &entry->state))
    jug_draw_mark (canvas, mark, 0.26 * em, JUG_MARK_GOAL);
  else
    jug_draw_search_mark (canvas, mark, 0.24 * em,
                          entry->backward ? JUG_SEARCH_MARK_BACKWARD_FRONTIER
                                          : JUG_SEARCH_MARK_FRONTIER);
  for (guint column = count_numbers (replay); column-- > 0;)
    {
      g_autofree char *number = say_number (replay, entry, column);

      draw_cell (canvas, jug_box_take_right (&row, number_width), number, JUG_ALIGN_END,
                 canvas->palette->ink, column == 2);
    }
  draw_cell (canvas, row, name, JUG_ALIGN_START, canvas->palette->ink, fresh);
}

static void
draw_frontier (JugCanvas *canvas, JugBox box, JugCue cue, gboolean backward)
{
  static const char *const letters[] = { "g", "h", "f" };
  const JugReplay *replay = cue.replay;
  g_autofree char *title = jug_say_frontier_title (cue, backward);
  JugTextStyle style = { .ems = 0.75, .colour = canvas->palette->dim, .across = JUG_ALIGN_END };
  double number_width =
      MIN (measure_number (canvas, replay), 0.5 * box.width / count_numbers (replay));
  guint32 entries[MAX_ROWS];
  guint32 count = jug_trace_list_frontier (replay->trace, cue.step, backward, entries, MAX_ROWS);
  JugBox heading;

  box = draw_card (canvas, box, title, jug_get_frontier_colour (canvas, backward));
  if (count == 0)
    {
      draw_cell (canvas, box, C_ ("frontier", "Empty"), JUG_ALIGN_CENTRE, canvas->palette->dim,
                 FALSE);
      return;
    }
  heading = jug_box_take_top (&box, 1.1 * canvas->em);
  for (guint column = count_numbers (replay); column-- > 0;)
    jug_text_fit (canvas, jug_box_take_right (&heading, number_width),
                  jug_replay_has_heap (replay) ? letters[column] : C_ ("search", "Depth"), style);
  style.across = JUG_ALIGN_START;
  jug_text_fit (canvas, heading, _ ("Next on top"), style);

  count = make_room (canvas, box, count);
  for (guint32 i = 0; i < count; i++)
    draw_waiting (canvas, jug_box_take_top (&box, ROW * canvas->em), number_width, cue,
                  jug_trace_get_entry (replay->trace, entries[i]));
}

void
jug_draw_frontier_cards (JugCanvas *canvas, JugBox box, JugCue cue)
{
  double gap = 0.5 * canvas->em;

  if (cue.replay->kind == JUG_TRACE_TWO_QUEUES)
    {
      gboolean beside =
          box.width > box.height
          || box.width + 1 >= 2 * jug_measure_frontier_card (canvas, cue.replay) + gap;
      JugBox (*take) (JugBox *, double) = beside ? jug_box_take_right : jug_box_take_bottom;

      draw_frontier (canvas, take (&box, ((beside ? box.width : box.height) - gap) / 2), cue, TRUE);
      take (&box, gap);
    }
  draw_frontier (canvas, box, cue, FALSE);
}
