/* Equations in school notation, as in “4 = 2 × 5 − 2 × 3”. Each part remembers what it stands for,
 * so that a picture can colour it. */
#pragma once

#include "core/jug-ledger.h"

/* What a part stands for: a jug by its number, or one of these. */
enum
{
  JUG_ROLE_PLAIN = JUG_MAX_JUGS,
  JUG_ROLE_GOAL,
  JUG_ROLE_CURRENT,
};

typedef struct
{
  char *text;
  guint role;
} JugEquationPart;

typedef struct
{
  const JugPuzzle *puzzle; /* borrowed */
  gboolean brief;          /* long numbers are rounded, for a picture */
  GArray *parts;           /* JugEquationPart; a space goes between two, except inside brackets */
} JugEquation;

JugEquation *jug_equation_new (const JugPuzzle *puzzle, gboolean brief);
void jug_equation_free (JugEquation *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (JugEquation, jug_equation_free)

/* A sign, a bracket or a letter. */
void jug_equation_add_text (JugEquation *self, const char *text, guint role);
void jug_equation_add_amount (JugEquation *self, JugAmount amount, guint role);

/* “− 2 × 3”, or “+ 2 × 3”, which has no sign at the start or after “=” or “(”. */
void jug_equation_add_term (JugEquation *self, gint64 times, JugAmount amount, guint role);
void jug_equation_add_long_term (JugEquation *self, const mpz_t times, JugAmount amount,
                                 guint role);

/* The terms that are not 0, positive ones first; or “0”. */
void jug_equation_add_combination (JugEquation *self, const JugCombination *combination);

/* @decorate, which may be NULL, returns a new string in place of a part's text. */
char *jug_equation_to_string (const JugEquation *self,
                              char *(*decorate) (const JugEquationPart *part, gconstpointer data),
                              gconstpointer data);

/* "2 = 1 × 5 − 1 × 3", or just the level if there are no terms. */
char *jug_say_combination (const JugPuzzle *puzzle, JugAmount level,
                           const JugCombination *combination);

/* "2 × 3". */
char *jug_say_product (const JugPuzzle *puzzle, const char *times, JugAmount amount);

/* For a picture: a number of at least 0 as it is if it is short, or else like "≈4.3×10¹⁷". */
char *jug_say_brief_number (const char *exact);
char *jug_say_brief_amount (const JugPuzzle *puzzle, JugAmount amount);

/* @puzzle for the sentences of a picture: with letters if its names are long or many, and without a
 * long unit. The labels under the jugs give both in full. */
JugPuzzle jug_make_brief_puzzle (const JugPuzzle *puzzle);

/* A brief amount with the unit of that puzzle, and a jug's name in it. */
char *jug_say_brief_quantity (const JugPuzzle *puzzle, JugAmount amount);
const char *jug_get_brief_name (const JugPuzzle *puzzle, guint jug);

/* How wide @text is, where a letter is 1 and a Chinese character 2; and the widest brief name. */
int jug_count_columns (const char *text);
int jug_count_widest_name (const JugPuzzle *puzzle);

/* "3x", or "(2/3)x". */
char *jug_say_multiple (const JugPuzzle *puzzle, JugAmount amount, const char *letter);
