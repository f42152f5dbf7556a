#include "export/jug-dot-layout.h"

#define LETTER_WIDTH 7.0
#define HALF_HEIGHT 17
#define GAP 40 /* between outlines */
#define COLUMN_GAP 130
#define BOW 64 /* enough to clear a state */
#define ARROWHEAD 10
#define LABEL_DISTANCE 45 /* from the start of an arrow, at most */

static int
compare_amounts (const void *a, const void *b)
{
  JugAmount first = *(const JugAmount *) a;
  JugAmount second = *(const JugAmount *) b;

  return (first > second) - (first < second);
}

/* For each state, how many of the levels that @jug ever has are below its own. */
static guint32 *
rank_levels (const JugSpace *space, guint jug)
{
  guint32 size = jug_space_get_size (space);
  g_autofree JugAmount *levels = g_new (JugAmount, size);
  guint32 *ranks = g_new0 (guint32, size);
  guint32 count = 1;

  for (guint32 i = 0; i < size; i++)
    levels[i] = jug_space_get_state (space, i).level[jug];
  qsort (levels, size, sizeof *levels, compare_amounts);
  for (guint32 i = 1; i < size; i++)
    if (levels[i] != levels[count - 1])
      levels[count++] = levels[i];
  for (guint32 i = 0; i < size; i++)
    {
      JugAmount level = jug_space_get_state (space, i).level[jug];

      ranks[i] =
          (JugAmount *) bsearch (&level, levels, count, sizeof level, compare_amounts) - levels;
    }
  return ranks;
}

static void
place_by_level (JugDotLayout *self, const JugSpace *space, guint across, guint up)
{
  g_autofree guint32 *columns = rank_levels (space, across);
  g_autofree guint32 *rows = rank_levels (space, up);

  self->cell = (JugPoint){ 2 * self->radius.x + GAP, 2 * self->radius.y + GAP };
  for (guint32 i = 0; i < jug_space_get_size (space); i++)
    self->centres[i] = (JugPoint){ columns[i] * self->cell.x, rows[i] * self->cell.y };
}

static void
place_by_distance (JugDotLayout *self, const JugSpace *space)
{
  self->cell = (JugPoint){ 2 * self->radius.x + COLUMN_GAP, 3 * self->radius.y + 1 };
  for (guint32 layer = 0; layer < jug_space_get_n_layers (space); layer++)
    {
      guint32 first = jug_space_get_layer_start (space, layer);
      guint32 count = jug_space_get_layer_start (space, layer + 1) - first;

      for (guint32 i = 0; i < count; i++)
        self->centres[first + i] =
            (JugPoint){ layer * self->cell.x, ((count - 1) / 2.0 - i) * self->cell.y };
    }
}

static gsize
measure_longest_name (const JugPuzzle *puzzle, const JugSpace *space)
{
  gsize longest = 0;

  for (guint32 i = 0; i < jug_space_get_size (space); i++)
    {
      JugState state = jug_space_get_state (space, i);
      g_autofree char *name = jug_puzzle_state_to_string (puzzle, &state);

      longest = MAX (longest, strlen (name));
    }
  return longest;
}

/* Centres are whole numbers, so they compare exactly. */
static guint
hash_point (gconstpointer data)
{
  const JugPoint *point = data;

  return (guint) lround (point->x * 65599 + point->y);
}

static gboolean
are_points_equal (gconstpointer a, gconstpointer b)
{
  const JugPoint *first = a;
  const JugPoint *second = b;

  return first->x == second->x && first->y == second->y;
}

JugDotLayout
jug_dot_layout_make (const JugPuzzle *puzzle, const JugSpace *space)
{
  guint32 size = jug_space_get_size (space);
  JugDotLayout self = { g_new0 (JugPoint, size), g_hash_table_new (hash_point, are_points_equal) };
  guint largest = 0;

  while (puzzle->capacity[largest] < jug_puzzle_get_largest (puzzle))
    largest++;
  self.radius.x = ceil (LETTER_WIDTH * (double) measure_longest_name (puzzle, space) / 2) + 10;
  self.radius.y = HALF_HEIGHT;

  /* If no water comes or goes, the largest jug's level follows from the others'. */
  if (puzzle->n_jugs <= 2)
    place_by_level (&self, space, 0, 1);
  else if (puzzle->n_jugs == 3 && !puzzle->tap && !puzzle->drain)
    place_by_level (&self, space, largest == 0 ? 1 : 0, largest == 2 ? 1 : 2);
  else
    place_by_distance (&self, space);
  for (guint32 i = 0; i < size; i++)
    {
      g_hash_table_add (self.taken, &self.centres[i]);
      self.middle.x += self.centres[i].x / size;
      self.middle.y += self.centres[i].y / size;
    }
  return self;
}

void
jug_dot_layout_clear (JugDotLayout *self)
{
  g_clear_pointer (&self->taken, g_hash_table_unref);
  g_free (self->centres);
}

static JugPoint
blend (JugPoint from, JugPoint to, double share)
{
  return (JugPoint){ from.x + share * (to.x - from.x), from.y + share * (to.y - from.y) };
}

static double
get_distance (JugPoint a, JugPoint b)
{
  return hypot (b.x - a.x, b.y - a.y);
}

/* A step of one point to the left of the way from @from to @to. */
static JugPoint
get_left (JugPoint from, JugPoint to)
{
  double length = get_distance (from, to);

  return (JugPoint){ (from.y - to.y) / length, (to.x - from.x) / length };
}

/* Where the line from @centre to @towards leaves the state's outline. */
static JugPoint
leave (const JugDotLayout *self, JugPoint centre, JugPoint towards)
{
  return blend (
      centre, towards,
      1 / hypot ((towards.x - centre.x) / self->radius.x, (towards.y - centre.y) / self->radius.y));
}

/* Whether some state lies between two that are in one row, column or diagonal. */
static gboolean
is_blocked (const JugDotLayout *self, JugPoint from, JugPoint to)
{
  JugPoint next = { from.x + ((to.x > from.x) - (to.x < from.x)) * self->cell.x,
                    from.y + ((to.y > from.y) - (to.y < from.y)) * self->cell.y };
  gboolean diagonal = fabs (to.x - from.x) * self->cell.y == fabs (to.y - from.y) * self->cell.x;

  return (from.x == to.x || from.y == to.y || diagonal) && get_distance (next, to) > 1
         && g_hash_table_contains (self->taken, &next);
}

/* Arrows bend a little to their left, which parts a move from its reverse. One that would run
 * through other states bends away from the middle instead. */
static JugPoint
find_bend (const JugDotLayout *self, JugPoint from, JugPoint to)
{
  JugPoint half = blend (from, to, 0.5);
  double length = get_distance (from, to);
  JugPoint left = get_left (from, to);
  double outwards = left.x * (half.x - self->middle.x) + left.y * (half.y - self->middle.y);
  double offset = 14;

  if (is_blocked (self, from, to))
    offset += copysign (0.2 * length + BOW, outwards);
  return (JugPoint){ half.x + offset * left.x, half.y + offset * left.y };
}

JugDotArrow
jug_dot_layout_get_arrow (const JugDotLayout *self, guint32 from, guint32 to)
{
  JugPoint tail = self->centres[from];
  JugPoint head = self->centres[to];
  JugPoint bend = find_bend (self, tail, head);
  JugPoint start = leave (self, tail, bend);
  JugPoint tip = leave (self, head, bend);
  JugPoint end = blend (tip, bend, ARROWHEAD / get_distance (tip, bend));

  return (JugDotArrow){ { start, blend (start, bend, 2 / 3.0), blend (end, bend, 2 / 3.0), end },
                        tip };
}

JugPoint
jug_dot_arrow_place_label (const JugDotArrow *self, const char *text)
{
  const JugPoint *curve = self->curve;
  JugPoint bend = blend (curve[0], curve[1], 1.5);
  double share = MIN (0.5, LABEL_DISTANCE / get_distance (curve[0], self->tip));
  JugPoint before = blend (curve[0], bend, share);
  JugPoint after = blend (bend, curve[3], share);
  JugPoint on = blend (before, after, share);
  JugPoint left = get_left (before, after);
  double clearance = fabs (left.x) * LETTER_WIDTH * (double) strlen (text) / 2 + 12;

  return (JugPoint){ on.x + clearance * left.x, on.y + clearance * left.y };
}
