/* The words that people put round their numbers, as in “small=3 L” and “Measure 4 with jugs of 3
 * and 5”. They are users' text, so they are taken before it is folded. All text is valid UTF-8. */
#pragma once

#include "core/jug-puzzle.h"

/* One amount. The name and the unit are NULL where there is none. */
typedef struct
{
  char *name;
  char *number;
  char *unit;
} JugPhrase;

void jug_phrase_init (JugPhrase *self, const char *text);
void jug_phrase_clear (JugPhrase *self);

gboolean jug_phrase_is_vat (const char *number);

/* Copies a name or a unit to @word without its quotation marks and stray spaces, or refuses one
 * that is too long or that the notation could not print. Blank @text is the empty word. */
gboolean jug_word_read (const char *text, char word[JUG_WORD_SIZE], GError **error);

/* @word as the notation prints it: in quotation marks, unless it is all letters. */
char *jug_word_to_notation (const char *word);

/* The phrases of one line of the notation, set aside while the rest is folded and split. */
typedef struct
{
  GPtrArray *swaps; /* each stand-in, then the text that it stands for */
  char *unit;       /* what followed “unit”, or NULL */
} JugPhrases;

/* Returns @line in the notation's order, without its “unit” clause, and with a stand-in of one word
 * for each amount that has a name or a unit. @is_keyword says whether folded text starts with a
 * word of the notation, which is never a unit. */
char *jug_phrases_hide (JugPhrases *self, const char *line, gboolean (*is_keyword) (const char *),
                        GError **error);

/* Puts the phrases back in *@text. */
void jug_phrases_restore (const JugPhrases *self, char **text);

void jug_phrases_clear (JugPhrases *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (JugPhrases, jug_phrases_clear)
