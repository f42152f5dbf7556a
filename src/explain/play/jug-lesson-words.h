/* The words for a lesson's questions and replies. Every result is translated plain text that the
 * caller frees. */
#pragma once

#include "core/lessons/jug-lesson-page.h"

/* "Can you get exactly 4?" */
char *jug_say_challenge (const JugPuzzle *puzzle);

/* A few words that tell @fact from the others, for a teacher to choose by. */
char *jug_name_fact (const JugFact *fact);

/* A question that @fact answers. */
char *jug_say_question (const JugFact *fact);

/* The page's own question, or else that one. */
char *jug_say_page_question (const JugLessonPage *page);

/* "2", "(3, 2)" or "Yes". NULL for a fact that is answered by pouring. */
char *jug_say_reply (const JugFact *fact, const JugReply *reply);

/* "The answer is 2.", and the same after "Right!". The first is NULL for a poured answer. */
char *jug_say_answer (const JugFact *fact);
char *jug_say_right (const JugFact *fact);

/* What the picture of a wrong @reply shows. It does not give the answer. */
char *jug_say_mistake (const JugFact *fact, const JugReply *reply);

/* @text, which may be NULL, with no line break inside a sum or before a closing number. */
char *jug_keep_sums_whole (const char *text);

/* With the answer in place of “{answer}”. NULL if the page has none. */
char *jug_say_explanation (const JugLessonPage *page);

/* For the view "jugfuls": "2 × 11 = 22", "3 × 7 = 21", and what is left or is said to be. */
typedef struct
{
  char *poured, *taken, *left;
  char *scoops; /* NULL unless the gcd is above 1 and the water is only a few such scoops */
} JugJugfulsWords;

JugJugfulsWords jug_say_jugfuls (const JugPuzzle *puzzle, const gint64 *work);
void jug_jugfuls_words_clear (JugJugfulsWords *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (JugJugfulsWords, jug_jugfuls_words_clear)
