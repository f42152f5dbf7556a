#include "views/map/jug-map-words.h"

#include "explain/jug-words.h"

#include <glib/gi18n-lib.h>

#define MOST_NAMED 3 /* targets that tie for hardest */
#define CELLS_READ 2 /* on each side of this puzzle's */

char *
jug_map_say_bars (const JugMap *self)
{
  const JugRange *targets = &self->targets;
  g_autofree char *step = jug_puzzle_amount_to_string (&self->puzzle, targets->step);
  g_autofree char *count = jug_say_count (targets->count);

  if (self->windowed && targets->step > 1)
    return g_strdup_printf (_ ("Fewest moves for only %1$s of the targets, %2$s apart"), count,
                            step);
  if (self->windowed)
    return g_strdup_printf (_ ("Fewest moves for only %s of the targets"), count);
  if (targets->step > 1)
    return g_strdup_printf (_ ("Fewest moves for targets that are multiples of %s"), step);
  if (self->puzzle.goal.kind == JUG_GOAL_STATE)
    return g_strdup (_ ("Fewest moves to get each amount in some jug"));
  return g_strdup (self->puzzle.goal.kind == JUG_GOAL_TOTAL ? _ ("Fewest moves for each total")
                                                            : _ ("Fewest moves for each target"));
}

char *
jug_map_say_cells (const JugMap *self)
{
  g_autofree char *goal = jug_puzzle_goal_to_string (&self->puzzle);

  return g_strdup_printf (self->puzzle.goal.kind == JUG_GOAL_TOTAL
                              ? _ ("Fewest moves to a total of %s with other jugs")
                              : _ ("Fewest moves to %s with other jugs"),
                          goal);
}

static char *
say_hardest (const JugMap *self)
{
  gboolean all = !self->windowed && jug_map_count_bars (self, JUG_ANSWER_UNKNOWN) == 0;
  g_autofree char *moves = jug_say_moves (self->most);
  g_autofree char *list = NULL;
  JugAmount hardest[JUG_MAX_BARS];
  guint count = 0;

  for (guint i = 0; i < self->targets.count; i++)
    if (jug_map_is_hardest (self, i))
      hardest[count++] = jug_range_get (&self->targets, i);
  if (count == 0)
    return g_strdup ("");
  if (count > MOST_NAMED)
    return g_strdup_printf (all ? _ ("The hardest targets take %s.")
                                : _ ("The hardest targets worked out here take %s."),
                            moves);

  list = jug_say_amounts (&self->puzzle, hardest, count);
  return g_strdup_printf (
      all ? ngettext ("The hardest target is %1$s, with %2$s.",
                      "The hardest targets are %1$s, with %2$s.", count)
          : ngettext ("The hardest target worked out here is %1$s, with %2$s.",
                      "The hardest targets worked out here are %1$s, with %2$s.", count),
      list, moves);
}

/* Only under the usual rules does the gcd explain the crosses. */
static const char *
say_crosses (const JugPuzzle *puzzle)
{
  if (!jug_puzzle_counts_moves (puzzle))
    return _ ("The map counts moves, not costs.");
  if (!jug_puzzle_is_classic (puzzle) || puzzle->n_jugs < 2 || puzzle->goal.amount == 0)
    return _ ("Each puzzle here has the same start and rules.");
  if (puzzle->goal.amount == 1 && puzzle->unit == 1)
    return _ ("Jugs can measure 1 exactly when they share no factor.");
  return _ ("Jugs get a cross if they are too small, or their gcd does not divide the target.");
}

char *
jug_map_say_caption (const JugMap *self)
{
  g_autofree char *hardest = say_hardest (self);

  return JUG_SAY_ALL (hardest, say_crosses (&self->puzzle));
}

static char *
say_result (JugAnswer answer)
{
  if (answer.kind == JUG_ANSWER_FEWEST)
    return jug_say_moves (answer.moves);
  return g_strdup (answer.kind == JUG_ANSWER_IMPOSSIBLE ? C_ ("outcome", "Impossible")
                                                        : _ ("Not worked out"));
}

char *
jug_map_say_answer (const JugPuzzle *puzzle, JugAnswer answer)
{
  g_autofree char *name = jug_say_puzzle (puzzle);
  g_autofree char *result = say_result (answer);

  return g_strjoin ("\n", name, result, NULL);
}

static void
append_cells (GString *text, const JugMap *self)
{
  const JugRange *range = self->capacities;

  for (guint column = 0; column < range[0].count; column++)
    for (guint row = 0; row < range[1].count; row++)
      if (ABS ((int) column - (int) range[0].own) <= CELLS_READ
          && ABS ((int) row - (int) range[1].own) <= CELLS_READ)
        {
          JugPuzzle puzzle = jug_map_get_cell_puzzle (self, column, row);
          g_autofree char *name = jug_say_puzzle (&puzzle);
          g_autofree char *result = say_result (self->cell[column][row]);

          g_string_append_printf (text, "\n%s: %s", name, result);
        }
}

char *
jug_map_describe (const JugMap *self)
{
  g_autofree char *caption = jug_map_say_caption (self);
  g_autofree char *heading = jug_map_say_bars (self);
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s\n%s", caption, heading);
  for (guint i = 0; i < self->targets.count; i++)
    {
      g_autofree char *target =
          jug_puzzle_amount_to_string (&self->puzzle, jug_range_get (&self->targets, i));
      g_autofree char *result = say_result (self->bar[i]);

      g_string_append_printf (text, "\n%s: %s", target, result);
    }
  append_cells (text, self);
  return g_string_free (text, FALSE);
}
