#include "explain/pictures/jug-ways-words.h"

#include "explain/jug-equation.h"
#include "explain/jug-words.h"

#include <glib/gi18n-lib.h>

#define N_CELLS 6
#define MOST_EXPLAINED 999 /* jugfuls; with more, the words would not fit their column */

/* “6 − 5” or “−9 + 10”, with @plus before a first term that is not negative. */
static char *
say_water (const JugPuzzle *puzzle, const gint64 *times, const char *plus)
{
  g_autofree char *first =
      jug_puzzle_number_to_string (puzzle, ABS (times[0]) * puzzle->capacity[0]);
  g_autofree char *second =
      jug_puzzle_number_to_string (puzzle, ABS (times[1]) * puzzle->capacity[1]);

  return g_strconcat (times[0] < 0 ? "−" : plus, first, times[1] < 0 ? " − " : " + ", second, NULL);
}

GStrv
jug_say_ways_headings (const JugPuzzle *puzzle)
{
  GStrv cells = g_new0 (char *, N_CELLS + 1);
  g_autofree char *first = jug_say_multiple (puzzle, puzzle->capacity[0], "x");
  g_autofree char *second = jug_say_multiple (puzzle, puzzle->capacity[1], "y");

  for (guint jug = 0; jug < 2; jug++)
    {
      g_autofree char *size = jug_say_brief_quantity (puzzle, puzzle->capacity[jug]);

      cells[jug] = g_strdup (jug == 0 ? "x" : "y");
      /* Translators: under the heading of a column that counts them; %s is a capacity. */
      cells[3 + jug] = g_strdup_printf (_ ("jugfuls of %s"), size);
    }
  cells[2] = g_strconcat (first, " + ", second, NULL);
  cells[5] = g_strdup (_ ("water left"));
  return cells;
}

static char *
say_meaning (gint64 times)
{
  guint64 count = ABS (times);
  g_autofree char *digits = jug_say_count (count);

  if (count > MOST_EXPLAINED)
    return g_strdup ("");
  return g_strdup_printf (
      times > 0 ? ngettext ("%s jugful from the tap", "%s jugfuls from the tap", count)
                : ngettext ("%s jugful poured away", "%s jugfuls poured away", count),
      digits);
}

GStrv
jug_say_way (const JugPuzzle *puzzle, const JugWays *ways, guint row)
{
  const gint64 *times = ways->times[row];
  g_autofree char *water = say_water (puzzle, times, "");
  g_autofree char *left =
      jug_puzzle_number_to_string (puzzle, (JugAmount) (times[0] * (gint64) puzzle->capacity[0]
                                                        + times[1] * (gint64) puzzle->capacity[1]));
  GStrv cells;

  if (row == ways->asked && ways->guess == JUG_NOT_GUESSED)
    return g_strdupv (
        (char *[]){ ways->jug == 0 ? "?" : "", ways->jug == 1 ? "?" : "", left, "", "", "", NULL });
  cells = g_new0 (char *, N_CELLS + 1);
  for (guint jug = 0; jug < 2; jug++)
    {
      cells[jug] = jug_say_integer (times[jug]);
      cells[3 + jug] = say_meaning (times[jug]);
    }
  cells[2] = g_strconcat (water, " = ", left, NULL);
  cells[5] = g_strdup ("");
  return cells;
}

GStrv
jug_say_ways_step (const JugPuzzle *puzzle, const JugWays *ways)
{
  GStrv cells = g_new0 (char *, 4);

  for (guint jug = 0; jug < 2; jug++)
    {
      g_autofree char *count = jug_say_integer (ways->step[jug]);

      cells[jug] = g_strconcat (ways->step[jug] > 0 ? "+" : "", count, NULL);
    }
  cells[2] = say_water (puzzle, ways->step, "+");
  return cells;
}

char *
jug_say_ways (const JugPuzzle *puzzle, const JugWays *ways)
{
  g_auto (GStrv) headings = jug_say_ways_headings (puzzle);
  GString *text = g_string_new (NULL);

  g_string_printf (text, "x = %s, y = %s", headings[3], headings[4]);
  for (guint row = 0; row < ways->count; row++)
    {
      g_auto (GStrv) cells = jug_say_way (puzzle, ways, row);

      g_string_append_c (text, '\n');
      for (guint column = 0; column < 3; column++)
        if (*cells[column] != '\0')
          g_string_append_printf (text, "%s = %s%s", headings[column], cells[column],
                                  column < 2 ? ", " : "");
    }
  return g_string_free (text, FALSE);
}
