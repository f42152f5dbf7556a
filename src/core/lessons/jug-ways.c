#include "core/lessons/jug-ways.h"

gboolean
jug_ways_find_third (const JugPuzzle *puzzle, JugFact *fact)
{
  const char *name = puzzle->capacity[0] <= puzzle->capacity[1] ? "jugfuls A 3" : "jugfuls B 3";

  return jug_fact_init (fact, name, puzzle, NULL)
         && jug_puzzle_get_largest (puzzle) <= JUG_WAYS_LARGEST_JUG;
}

/* The second way has only the first before it. The first has those that pour the other way. */
JugWays
jug_ways_make (const JugPuzzle *puzzle, const gint64 *work)
{
  JugWays self = { .jug = (guint) work[JUG_JUGFULS_JUG], .guess = work[JUG_JUGFULS_GUESS] };
  gint64 jugfuls = work[JUG_JUGFULS_COUNT];
  gint64 gcd = (gint64) jug_puzzle_get_gcd (puzzle);
  gint64 size, other;
  JugFact third;

  if (jugfuls == 0 && jug_ways_find_third (puzzle, &third))
    {
      self.jug = third.jug;
      jugfuls = (gint64) third.answer.number;
    }
  size = (gint64) puzzle->capacity[self.jug];
  other = (gint64) puzzle->capacity[!self.jug];
  self.step[self.jug] = other / gcd;
  self.step[!self.jug] = -size / gcd;
  self.count = jugfuls / self.step[self.jug] == 1 ? 2 : JUG_MOST_WAYS;
  self.asked = self.jug == 0 ? self.count - 1 : 0;
  for (guint row = 0; row < self.count; row++)
    {
      gint64 back = ABS ((gint64) row - self.asked);
      gint64 last = back == 0 && self.guess > 0 ? self.guess - 1 : jugfuls;

      self.times[row][self.jug] = last - back * self.step[self.jug];
      self.times[row][!self.jug] = -(last * size / other) - back * self.step[!self.jug];
    }
  return self;
}
