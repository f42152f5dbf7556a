#include "explain/pictures/jug-map-words.h"

#include "explain/jug-words.h"

#include <glib/gi18n-lib.h>

#define MOST_READ_OUT 20 /* entries; with more, the arrow keys read them one by one */

#define MOST_IN_GRID 2000 /* longer capacities would not fit over a column */

char *
jug_map_say_no_bars (const JugScene *scene)
{
  JugGoalKind kind = scene->puzzle.goal.kind;

  if (kind != JUG_GOAL_ANY && kind != JUG_GOAL_TOTAL)
    return g_strdup (_ ("The map is for puzzles that ask for one amount."));
  return NULL;
}

char *
jug_map_say_no_grid (const JugScene *scene)
{
  const JugPuzzle *puzzle = &scene->puzzle;

  if (puzzle->n_jugs != 2 || !jug_puzzle_is_classic (puzzle))
    return g_strdup (_ ("The grid needs two jugs that start empty, a tap and a drain."));
  if (MAX (jug_puzzle_get_largest (puzzle), puzzle->unit) > MOST_IN_GRID)
    return g_strdup (_ ("These jugs’ sizes are too long to write on the grid."));
  return jug_map_say_no_bars (scene);
}

char *
jug_map_say_heading (const JugMap *self)
{
  g_autofree char *target = jug_say_brief_quantity (&self->puzzle, self->puzzle.goal.amount);
  guint holders = self->puzzle.goal.holders;

  if (jug_puzzle_wants_several (&self->puzzle))
    return g_strdup_printf (self->puzzle.vats != 0
                                ? ngettext ("Fewest moves to get each amount in %u vat",
                                            "Fewest moves to get each amount in %u vats", holders)
                                : ngettext ("Fewest moves to get each amount in %u jug",
                                            "Fewest moves to get each amount in %u jugs", holders),
                            holders);
  if (!jug_puzzle_has_plain_goal (&self->puzzle))
    return g_strdup (_ ("Fewest moves to get each amount in a vat"));
  if (self->down.count == 0)
    return g_strdup (_ ("Fewest moves to make each amount"));
  return g_strdup_printf (self->puzzle.goal.kind == JUG_GOAL_TOTAL
                              ? _ ("Fewest moves to total %s with other jugs")
                              : _ ("Fewest moves to make %s with other jugs"),
                          target);
}

char *
jug_map_say_axis (const JugMap *self, guint jug)
{
  if (self->down.count > 0)
    return g_strdup_printf (_ ("Size of jug %s"), jug_get_brief_name (&self->puzzle, jug));
  return g_strdup (self->puzzle.goal.kind == JUG_GOAL_TOTAL ? _ ("Total to make")
                                                            : _ ("Amount to make"));
}

char *
jug_map_say_caption (const JugMap *self)
{
  JugAmount gcd = jug_puzzle_get_gcd (&self->puzzle);
  g_autofree char *factor = jug_say_brief_amount (&self->puzzle, gcd);
  gboolean crosses = self->tally[JUG_MAP_IMPOSSIBLE] > 0;

  if (self->down.count > 0)
    return JUG_SAY_ALL (
        _ ("Your jugs are ringed."),
        _ ("Cross: impossible, as some number goes into both sizes but not the target."),
        self->entry[0].too_small ? _ ("Blank: the jugs are too small.") : NULL);
  if (self->tally[JUG_MAP_UNKNOWN] > 0)
    return g_strdup (_ ("A question mark means that it would take too long to work out."));
  if (self->largest_gap > 0 && self->puzzle.unit == 1)
    {
      g_autofree char *gap = jug_puzzle_number_to_string (&self->puzzle, self->largest_gap);
      g_autofree char *text =
          g_strdup_printf (_ ("The largest amount that cannot be made is %s."), gap);

      return JUG_SAY_ALL (text, crosses ? _ ("A cross means impossible.") : NULL);
    }
  if (!crosses)
    return g_strdup (self->whole ? _ ("Every amount here can be made.")
                                 : _ ("Only some amounts are shown."));
  /* Only in a classic puzzle does the gcd explain the crosses. */
  if (gcd > 1 && jug_puzzle_is_classic (&self->puzzle))
    return g_strdup_printf (_ ("A cross means impossible. These jugs make only multiples of %s."),
                            factor);
  return g_strdup (_ ("A cross means impossible."));
}

static char *
say_result (JugMapEntry entry)
{
  if (entry.kind == JUG_MAP_FEWEST)
    return jug_say_moves (entry.moves);
  return g_strdup (entry.kind == JUG_MAP_IMPOSSIBLE ? C_ ("outcome", "Impossible")
                                                    : _ ("Not worked out"));
}

char *
jug_map_say_own (const JugMap *self)
{
  g_autofree char *target = jug_say_brief_quantity (&self->puzzle, self->puzzle.goal.amount);
  g_autofree char *result = say_result (self->entry[self->own]);

  /* Translators: %1$s is an amount; %2$s is "6 moves", "Impossible" or "Not worked out". */
  return g_strdup_printf (_ ("Target %1$s: %2$s"), target, result);
}

char *
jug_map_say_entry (const JugMap *self, guint index, const char *separator)
{
  JugPuzzle puzzle = jug_map_get_puzzle (self, index);
  g_autofree char *name = jug_say_puzzle (&puzzle);
  g_autofree char *result = say_result (self->entry[index]);

  return g_strjoin (separator, name, result, NULL);
}

char *
jug_map_describe (const JugMap *self)
{
  g_autofree char *heading = jug_map_say_heading (self);
  g_autofree char *caption = jug_map_say_caption (self);
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s\n%s", heading, caption);
  for (guint i = 0; i < self->count; i++)
    if (self->count <= MOST_READ_OUT || i == self->own)
      {
        g_autofree char *entry = jug_map_say_entry (self, i, ": ");

        g_string_append_printf (text, "\n%s", entry);
      }
  return g_string_free (text, FALSE);
}
