/* One puzzle of a worksheet, as a question and as an answer. */
#pragma once

#include "core/lessons/jug-lesson-page.h"
#include "export/jug-page-figure.h"
#include "export/jug-page.h"
#include "export/jug-paragraph.h"

#define JUG_EXERCISE_MARGIN (2.8 * JUG_PAGE_EM) /* for its number */
#define JUG_EXERCISE_WIDTH (JUG_PAGE_WIDTH - JUG_EXERCISE_MARGIN)

/* It knows neither the answer nor the teacher's note, so not even the room to write can hint at
 * them. */
typedef struct
{
  JugPuzzle puzzle; /* with no goal, unless the question is about that */
  JugReplyKind reply;
  gboolean has_table;
  guint moves;           /* that the table has room for; may be JUG_ROOM_UNBOUNDED */
  JugPageFigure *figure; /* may be NULL */

  /* Paragraphs. The words are beside the jugs or, if they are too long for that, above them. */
  GArray *above, *beside;
} JugQuestion;

typedef struct
{
  JugQuestion question;
  GArray *answer;      /* paragraphs; NULL in a worksheet that has no key */
  gboolean unanswered; /* the search stopped at its limit */
} JugExercise;

/* Whether @fact is found by pouring towards the goal, and so wants a table and a solution. */
gboolean jug_fact_needs_moves (const JugFact *fact);

/* May block. If cancelled, it may leave the figure out. */
void jug_question_init (JugQuestion *self, const JugLessonPage *page, guint moves,
                        GCancellable *cancellable);
void jug_question_clear (JugQuestion *self);

gboolean jug_question_has_grid (const JugQuestion *self);

/* All of a question but the words above it, or a further table for it. Row 0 is the start, and row
 * n is for move n. */
typedef struct
{
  const JugQuestion *question;
  gboolean compact; /* with no room for working */
  guint first_row;  /* 0 but in a further table */
} JugWorkArea;

/* The height that it must have, and the height that holds every row, which may exceed a page. */
double jug_work_area_get_least_height (JugWorkArea self);
double jug_work_area_get_height (JugWorkArea self);

/* The first row that @height leaves for a further table, or 0 if it needs none. */
guint jug_work_area_get_next_row (JugWorkArea self, double height);

/* Fills @box, which is JUG_EXERCISE_WIDTH wide. */
void jug_work_area_draw (JugWorkArea self, JugCanvas *canvas, JugBox box);

/* Blank paper for the states of two jugs, as large as fits. */
void jug_draw_blank_grid (JugCanvas *canvas, JugBox box, const JugPuzzle *puzzle);

/* Blank tables of moves, at most @most of them side by side. The first two give the rows that fit
 * in a height, and the height that holds some rows. */
guint jug_blank_tables_count_rows (const JugPuzzle *puzzle, JugBox box, guint most);
double jug_blank_tables_get_height (const JugPuzzle *puzzle, double width, guint most, guint rows);
void jug_draw_blank_tables (JugCanvas *canvas, JugBox box, const JugPuzzle *puzzle, guint most,
                            guint first_row);

/* Of a column for one jug's levels. */
double jug_blank_tables_get_level_width (const JugPuzzle *puzzle);

/* The paragraphs of the key for @page. @outcome and @teacher_note may be NULL. */
GArray *jug_answer_new (const JugLessonPage *page, const JugOutcome *outcome,
                        const char *teacher_note);

/* Draws one of them. */
void jug_answer_draw (const JugParagraph *paragraph, JugCanvas *canvas, JugBox box);
