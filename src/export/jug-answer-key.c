/* A puzzle in the answer key: the moves and the identity, or the reason there are none. */
#include "explain/jug-verdict-words.h"
#include "explain/jug-words.h"
#include "export/jug-exercise.h"
#include "export/jug-page.h"

#include <glib/gi18n-lib.h>

#define EM JUG_PAGE_EM
#define LINE (1.25 * EM)
#define MAX_LINES 16
#define MAX_COLUMNS 3
#define NUMBER_WIDTH (1.9 * EM)

/* The states after the moves that might be listed. Returns the width of the widest. */
static double
list_states (const JugCanvas *canvas, const JugSolution *solution, GPtrArray *states)
{
  const char *longest = "";

  for (guint n = 1; n <= jug_solution_get_length (solution) && n <= MAX_LINES * MAX_COLUMNS; n++)
    {
      JugState state = jug_solution_get_state (solution, n);
      char *text = jug_puzzle_state_to_string (jug_solution_get_puzzle (solution), &state);

      g_ptr_array_add (states, text);
      if (strlen (text) > strlen (longest))
        longest = text;
    }
  return jug_text_measure (canvas, (JugPoint){ 0 }, longest,
                           (JugTextStyle){ .size = JUG_TEXT_SMALL })
      .width;
}

static double
get_move_width (const JugSolution *solution)
{
  return (4.8 + jug_count_widest_name (jug_solution_get_puzzle (solution))) * EM;
}

static void
draw_move (JugCanvas *canvas, JugBox box, const JugSolution *solution, guint n, const char *state)
{
  g_autofree char *number = jug_say_count (n);
  g_autofree char *move = jug_say_brief_move (jug_solution_get_puzzle (solution),
                                              jug_solution_get_step (solution, n).move);
  JugTextStyle plain = { .size = JUG_TEXT_SMALL, .across = JUG_ALIGN_START };
  JugTextStyle dim = plain;

  dim.colour = canvas->palette->dim;
  jug_text_fit (canvas, jug_box_take_left (&box, NUMBER_WIDTH), number, dim);
  jug_text_fit (canvas, jug_box_take_left (&box, get_move_width (solution)), move, plain);
  jug_text_fit (canvas, box, state, dim);
}

/* In columns, read downwards. */
static void
take_moves (JugCanvas *canvas, JugBox *box, const JugSolution *solution)
{
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func (g_free);
  double width =
      NUMBER_WIDTH + get_move_width (solution) + list_states (canvas, solution, states) + EM;
  guint columns = (guint) CLAMP (box->width / width, 1, MAX_COLUMNS);
  guint lines = (guint) CLAMP (ceil (width / box->width), 1, MAX_LINES);
  guint count = MIN (states->len, MAX_LINES / lines * columns);
  guint rows = (count + columns - 1) / columns;
  JugBox all = jug_box_take_top (box, rows * lines * LINE);
  g_autofree char *rest = NULL;

  for (guint i = 0; i < count && canvas->cr != NULL; i++)
    {
      guint column = i / rows;

      draw_move (canvas,
                 (JugBox){ all.x + column * all.width / columns, all.y + i % rows * lines * LINE,
                           all.width / columns, lines * LINE },
                 solution, i + 1, g_ptr_array_index (states, i));
    }
  if (count == jug_solution_get_length (solution))
    return;
  rest = g_strdup_printf (
      ngettext ("Only the first %u move is listed.", "Only the first %u moves are listed.", count),
      count);
  jug_page_write (canvas, box, rest, 2,
                  (JugTextStyle){ .size = JUG_TEXT_SMALL, .colour = canvas->palette->dim });
}

void
jug_take_answer (JugCanvas *canvas, JugBox *box, const JugExercise *exercise)
{
  const JugOutcome *outcome = exercise->outcome;
  const JugPalette *palette = canvas->palette;
  g_autofree char *task = jug_page_say_task (&outcome->puzzle);
  g_autofree char *headline = jug_say_headline (outcome);
  g_autofree char *verdict = jug_say_verdict (outcome);
  g_autofree char *lead = jug_colour_markup (
      outcome->kind == JUG_OUTCOME_SOLVED ? palette->ink : palette->warning, headline);
  g_autofree char *bold = g_strconcat ("<b>", lead, "</b>", NULL);
  g_autofree char *rest = g_markup_escape_text (verdict, -1);
  g_autofree char *result = g_strdup_printf (C_ ("verdict", "%1$s. %2$s"), bold, rest);
  JugBox body = *box;

  jug_take_exercise_number (canvas, &body, exercise->question.number);
  jug_box_take_top (&body, 0.1 * EM);
  jug_page_write (canvas, &body, exercise->question.title, 3, (JugTextStyle){ .bold = TRUE });
  jug_page_write (canvas, &body, task, 6,
                  (JugTextStyle){ .bold = *exercise->question.title == '\0' });
  jug_page_write (canvas, &body, result, 5,
                  (JugTextStyle){ .size = JUG_TEXT_SMALL, .markup = TRUE });
  if (outcome->kind == JUG_OUTCOME_SOLVED)
    {
      g_autofree char *identity = jug_say_identity (outcome);

      jug_page_write (canvas, &body, identity, 8,
                      (JugTextStyle){ .colour = palette->goal, .bold = TRUE });
      take_moves (canvas, &body, outcome->solution);
    }
  jug_box_take_top (box, body.y - box->y);
}
