/* A puzzle in the answer key: the answer, the moves or the reason there are none, the explanation
 * and the teacher's note. */
#include "core/arithmetic/jug-two-jugs.h"
#include "explain/jug-verdict-words.h"
#include "explain/jug-words.h"
#include "explain/play/jug-lesson-words.h"
#include "export/jug-exercise.h"

#include <glib/gi18n-lib.h>

#define EM JUG_PAGE_EM
#define WIDTH JUG_EXERCISE_WIDTH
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

static void
add_moves (GArray *answer, JugSolution *solution)
{
  JugCanvas ruler = jug_page_make_canvas (NULL, JUG_PAGE_WIDTH, G_MAXINT16);
  JugBox box = { 0, 0, WIDTH, G_MAXINT16 };
  JugParagraph list = { .moves = jug_solution_ref (solution), .width = WIDTH };

  take_moves (&ruler, &box, solution);
  list.height = box.y + 0.25 * EM;
  g_array_append_val (answer, list);
}

static void
add_verdict (GArray *answer, const JugOutcome *outcome, const JugPalette *palette)
{
  g_autofree char *headline = jug_say_headline (outcome);
  g_autofree char *verdict = jug_say_verdict (outcome);
  g_autofree char *lead = jug_colour_markup (
      outcome->kind == JUG_OUTCOME_SOLVED ? palette->ink : palette->warning, headline);
  g_autofree char *bold = g_strconcat ("<b>", lead, "</b>", NULL);
  g_autofree char *rest = g_markup_escape_text (verdict, -1);
  g_autofree char *result = g_strdup_printf (C_ ("verdict", "%1$s. %2$s"), bold, rest);

  jug_paragraphs_add (answer, WIDTH, result, (JugTextStyle){ JUG_TEXT_SMALL, .markup = TRUE });
}

/* Everything that the key says about how to solve a puzzle, one paragraph after another. */
static void
add_solution (GArray *answer, const JugOutcome *outcome, const JugPalette *palette)
{
  g_autofree char *identity = jug_say_identity (outcome);
  g_autoptr (JugSolution) other =
      outcome->optimal ? jug_two_jugs_solve_other_way (outcome->solution) : NULL;
  g_autofree char *length = other != NULL ? jug_say_moves (jug_solution_get_length (other)) : NULL;
  /* Translators: %s is like "8 moves". */
  g_autofree char *words =
      other != NULL ? g_strdup_printf (_ ("Pouring the other way takes %s:"), length) : NULL;

  jug_paragraphs_add (answer, WIDTH, identity,
                      (JugTextStyle){ .colour = palette->goal, .bold = TRUE });
  add_moves (answer, outcome->solution);
  jug_paragraphs_add (answer, WIDTH, words, (JugTextStyle){ .colour = palette->dim });
  if (other != NULL)
    add_moves (answer, other);
}

GArray *
jug_answer_new (const JugLessonPage *page, const JugOutcome *outcome, const char *teacher_note)
{
  const JugPalette *palette = jug_palette_get (JUG_PALETTE_PAPER);
  g_autofree char *task = jug_page_say_task (&page->fact.puzzle);
  g_autofree char *question = jug_page_say_own_question (page);
  g_autofree char *reply = jug_say_answer (&page->fact);
  g_autofree char *explanation = jug_say_explanation (page);
  g_autofree char *note =
      teacher_note != NULL ? g_strdup_printf (_ ("For the teacher: %s"), teacher_note) : NULL;
  GArray *answer = jug_paragraphs_new ();

  jug_paragraphs_add (answer, WIDTH, page->title, (JugTextStyle){ .bold = TRUE });
  jug_paragraphs_add (answer, WIDTH, task, (JugTextStyle){ .bold = *page->title == '\0' });
  jug_paragraphs_add (answer, WIDTH, question, (JugTextStyle){ JUG_TEXT_BODY });
  jug_paragraphs_add (answer, WIDTH, reply,
                      (JugTextStyle){ .colour = palette->goal, .bold = TRUE });
  if (outcome != NULL)
    add_verdict (answer, outcome, palette);
  if (outcome != NULL && outcome->kind == JUG_OUTCOME_SOLVED)
    add_solution (answer, outcome, palette);
  jug_paragraphs_add (answer, WIDTH, explanation, (JugTextStyle){ JUG_TEXT_SMALL });
  jug_paragraphs_add (answer, WIDTH, note, (JugTextStyle){ JUG_TEXT_SMALL, palette->accent });
  return answer;
}

void
jug_answer_draw (const JugParagraph *paragraph, JugCanvas *canvas, JugBox box)
{
  if (paragraph->moves != NULL)
    take_moves (canvas, &box, paragraph->moves);
  else
    jug_paragraph_draw (paragraph, canvas, box);
}
