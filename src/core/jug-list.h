/* A list of numbers as people type it: where one ends and the next begins. */
#pragma once

#include "core/jug-number.h"

/* The length of @word if it stands whole at @at in @text, or else 0. A hyphen in @word may be left
 * out, or be a space. */
gsize jug_match_word (const char *text, const char *at, const char *word);

/* Splits a folded @clause, which it may rewrite, or refuses one with two readings. */
gboolean jug_list_split (char *clause, GStrv *words, GError **error);

/* Refuses digits grouped by thin spaces, in @text that is not yet folded. */
gboolean jug_list_check_spaces (const char *text, GError **error);
