/* A list of numbers as people type it: where one ends and the next begins. */
#pragma once

#include "core/jug-number.h"

/* The length of @word if it stands whole at @at in @text, or else 0. A hyphen or a space in @word
 * may be left out, or be the other. */
gsize jug_match_word (const char *text, const char *at, const char *word);

/* Whether @pattern, which is compiled once into *@regex, occurs in @text. Sets *@found, unless that
 * is NULL, to a copy of the first match. */
gboolean jug_text_search (GRegex **regex, const char *pattern, const char *text, char **found);

/* Splits a folded @clause, which it may rewrite, or refuses one with two readings. *@punctuated
 * says whether more than spaces separate: on the way in, in the list that sets the style for this
 * one, and on the way out, in either. */
gboolean jug_list_split (char *clause, gboolean *punctuated, GStrv *words, GError **error);

/* Refuses the doubtful spaces, tabs and points that folding @text would hide. */
gboolean jug_list_check_unfolded (const char *text, GError **error);
