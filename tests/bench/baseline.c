/* The speed to beat: breadth-first search over packed states, with an open-addressing set and
 * prefetching. It keeps no path, which favours it. Tap and drain, empty start, any-jug goal.
 *
 *   cc -O2 baseline.c -o baseline
 *   ./baseline 50 101 211 307 401     the fewest moves that measure 50
 *   ./baseline all 499 701 997        the number of reachable states
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum
{
  MAX_JUGS = 8,
  BATCH = 16,
  MAX_MOVES = MAX_JUGS * (MAX_JUGS + 1)
};

static int jugs, shift[MAX_JUGS], table_bits = 12;
static uint64_t capacity[MAX_JUGS], mask[MAX_JUGS], target;
static uint64_t *table, *queue, queued = 1; /* queue[0] is the empty state, which the set omits */

static uint64_t
slot (uint64_t state)
{
  return state * 0x9E3779B97F4A7C15U >> (64 - table_bits);
}

static int
insert (uint64_t state)
{
  uint64_t i = slot (state);

  for (; table[i]; i = (i + 1) & ((UINT64_C (1) << table_bits) - 1))
    if (table[i] == state)
      return 0;
  table[i] = state;
  return 1;
}

static void
grow (void)
{
  table_bits++;
  free (table);
  table = calloc (UINT64_C (1) << table_bits, sizeof *table);
  /* NOLINTNEXTLINE(bugprone-suspicious-realloc-usage): failure ends the program */
  queue = realloc (queue, sizeof *queue << table_bits);
  if (!table || !queue)
    {
      (void) fputs ("out of memory\n", stderr);
      exit (3);
    }
  queue[0] = 0;
  for (uint64_t i = 1; i < queued; i++)
    {
      if (i + BATCH < queued)
        __builtin_prefetch (table + slot (queue[i + BATCH]));
      insert (queue[i]);
    }
}

/* Appends the successors of @state; returns NULL when one of them holds the target. */
static uint64_t *
expand (uint64_t state, uint64_t *out)
{
  uint64_t level[MAX_JUGS];

  for (int i = 0; i < jugs; i++)
    level[i] = state >> shift[i] & mask[i];
  for (int i = 0; i < jugs; i++)
    {
      if (capacity[i] == target)
        return NULL;
      if (level[i] < capacity[i])
        *out++ = state + ((capacity[i] - level[i]) << shift[i]);
      if (!level[i])
        continue;
      *out++ = state - (level[i] << shift[i]);
      for (int j = 0; j < jugs; j++)
        {
          uint64_t room = capacity[j] - level[j];
          uint64_t poured = room < level[i] ? room : level[i];

          if (j == i || !poured)
            continue;
          if (level[i] - poured == target || level[j] + poured == target)
            return NULL;
          *out++ = state - (poured << shift[i]) + (poured << shift[j]);
        }
    }
  return out;
}

int
main (int argc, char **argv)
{
  int bits = 0;

  jugs = argc - 2;
  if (jugs < 1 || jugs > MAX_JUGS)
    return (void) fputs ("usage: baseline TARGET|all CAPACITY...\n", stderr), 2;
  target = strcmp (argv[1], "all") != 0 ? strtoull (argv[1], NULL, 10) : UINT64_MAX;
  for (int i = 0; i < jugs; i++)
    {
      capacity[i] = strtoull (argv[i + 2], NULL, 10);
      mask[i] = UINT64_MAX >> __builtin_clzll (capacity[i] | 1);
      shift[i] = bits;
      bits += __builtin_popcountll (mask[i]);
    }
  if (bits > 64 || !target)
    return (void) fputs ("needs a positive target and a state that fits 64 bits\n", stderr), 2;

  grow ();
  for (uint64_t head = 0, depth = 1; head < queued; depth++)
    for (uint64_t layer_end = queued; head < layer_end;)
      {
        uint64_t found[BATCH * MAX_MOVES], *end = found;

        if ((queued + (uint64_t) BATCH * MAX_MOVES) * 4 > UINT64_C (3) << table_bits)
          grow ();
        for (int n = 0; n < BATCH && head < layer_end; n++)
          {
            end = expand (queue[head++], end);
            if (!end)
              return printf ("%" PRIu64 " moves\n", depth), 0;
          }
        for (uint64_t *p = found; p < end; p++)
          __builtin_prefetch (table + slot (*p));
        for (uint64_t *p = found; p < end; p++)
          if (*p && insert (*p))
            queue[queued++] = *p;
      }
  printf ("%" PRIu64 " states\n", queued);
  return 0;
}
