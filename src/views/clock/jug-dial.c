#include "views/clock/jug-dial.h"

#include "views/jug-old.h"
#include "views/jugs/jug-pour.h"

#define RING 0.95 /* ems from the rim to the arrow that runs round it */

static double
get_angle (const JugDial *self, JugAmount hour)
{
  return 2 * G_PI * (double) hour / (double) self->clock->hours - G_PI_2;
}

static JugPoint
get_point (const JugDial *self, double angle, double radius)
{
  return (JugPoint){ self->centre.x + radius * cos (angle), self->centre.y + radius * sin (angle) };
}

static JugPoint
locate (const JugDial *self, JugAmount hour)
{
  return get_point (self, get_angle (self, hour), self->radius);
}

static double
get_pitch (const JugDial *self, guint64 count)
{
  return 2 * G_PI * self->radius / (double) count;
}

JugDial
jug_dial_fit (const JugClock *clock, const JugCanvas *canvas, JugBox box)
{
  g_autofree char *last = jug_puzzle_amount_to_string (&clock->puzzle, clock->hours - 1);
  double em = canvas->em;
  double label = 0.62 * em * (double) strlen (last);
  JugDial self = { clock, box, jug_box_get_centre (box), .numbered = label < 4.5 * em };

  self.radius =
      MIN (box.height / 2 - 2.5 * em, box.width / 2 - 1.4 * em - (self.numbered ? label : 0));
  self.radius = MAX (self.radius, em);

  /* Whether a goal state has an hour at all would tell whether it can be reached. */
  if (!OLD (canvas)->scene->concealed || clock->puzzle.goal.kind != JUG_GOAL_STATE)
    self.n_goals = clock->n_goals;
  self.dot = CLAMP (
      0.33
          * get_pitch (&self, jug_dial_shows_hours (&self, canvas) || OLD (canvas)->scene->concealed
                                  ? clock->hours
                                  : jug_clock_count_reached (clock)),
      0.16 * em, 0.38 * em);
  return self;
}

gboolean
jug_dial_shows_hours (const JugDial *self, const JugCanvas *canvas)
{
  return get_pitch (self, self->clock->hours) >= 0.4 * canvas->em;
}

gboolean
jug_dial_shows_stars (const JugDial *self, const JugCanvas *canvas)
{
  return !OLD (canvas)->scene->concealed
         && get_pitch (self, jug_clock_count_reached (self->clock)) >= 0.4 * canvas->em;
}

static gboolean
is_missed (const JugDial *self, const JugCanvas *canvas, JugAmount hour)
{
  return !OLD (canvas)->scene->concealed && !jug_clock_reaches (self->clock, hour);
}

static void
number_hour (const JugDial *self, JugCanvas *canvas, GArray *taken, JugAmount hour,
             JugTextStyle style)
{
  g_autofree char *text = jug_puzzle_amount_to_string (&self->clock->puzzle, hour);
  double angle = get_angle (self, hour);

  JugPoint at = get_point (self, angle, self->radius + (RING + 0.25) * canvas->em);
  JugBox box;

  style.ems = self->clock->hours <= 16 ? 1.1 : 0.85;
  box = jug_text_measure (canvas, at, text, style);
  at.x += CLAMP (1.5 * cos (angle), -1, 1) * box.width / 2;
  at.y += sin (angle) * box.height / 2;
  if (jug_text_draw_if_free (canvas, taken, jug_box_inset (self->box, 0, -0.2 * canvas->em), at,
                             text, style)
      && !jug_dial_shows_hours (self, canvas))
    jug_draw_line (canvas, get_point (self, angle, self->radius + self->dot),
                   get_point (self, angle, self->radius + 0.6 * canvas->em), 0.07,
                   canvas->palette->dim);
}

static void
number_hours (const JugDial *self, JugCanvas *canvas)
{
  const JugClock *clock = self->clock;
  const JugPalette *palette = canvas->palette;
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (JugBox));
  double room = (clock->hours <= 100 && clock->puzzle.unit == 1 ? 1.4 : 3.5) * canvas->em;
  JugAmount stride = jug_round_stride (room / get_pitch (self, clock->hours));

  if (!jug_dial_shows_hours (self, canvas) && jug_dial_shows_stars (self, canvas))
    stride = clock->gcd * jug_round_stride (room / get_pitch (self, clock->hours / clock->gcd));
  if (!self->numbered)
    stride = clock->hours;
  for (guint i = 0; i < self->n_goals && self->numbered; i++)
    number_hour (self, canvas, taken, clock->goal[i],
                 (JugTextStyle){ .colour = is_missed (self, canvas, clock->goal[i])
                                               ? palette->warning
                                               : palette->goal,
                                 .bold = TRUE });
  for (JugAmount hour = 0; hour < clock->hours; hour += stride)
    number_hour (
        self, canvas, taken, hour,
        (JugTextStyle){ .colour = is_missed (self, canvas, hour) ? palette->dim : palette->ink });
}

static void
for_each_in_reach (const JugDial *self, JugCanvas *canvas,
                   void (*draw) (const JugDial *self, JugCanvas *canvas, JugAmount hour))
{
  const JugClock *clock = self->clock;

  for (guint i = 0; i < clock->n_stars; i++)
    for (JugAmount hour = clock->star[i]; hour < clock->hours; hour += clock->gcd)
      draw (self, canvas, hour);
}

static void
draw_edge (const JugDial *self, JugCanvas *canvas, JugAmount hour)
{
  const JugPalette *palette = canvas->palette;
  gboolean alone = jug_solution_get_length (OLD (canvas)->scene->path) == 0;

  jug_draw_line (canvas, locate (self, hour),
                 locate (self, (hour + self->clock->step) % self->clock->hours),
                 0.2 * self->dot / canvas->em + 0.02,
                 jug_colour_mix (palette->faint, palette->dim, alone ? 0.6 : 0.1));
}

static void
draw_ring (const JugDial *self, JugCanvas *canvas, JugAmount hour)
{
  jug_draw_mark (canvas, locate (self, hour), self->dot, JUG_MARK_STATE);
}

void
jug_dial_draw_face (const JugDial *self, JugCanvas *canvas)
{
  const JugClock *clock = self->clock;
  const JugPalette *palette = canvas->palette;
  gboolean hours = jug_dial_shows_hours (self, canvas);

  jug_trace_circle (canvas, self->centre, self->radius);
  jug_fill (canvas, jug_colour_mix (palette->background, palette->series[clock->large], 0.04));
  jug_trace_circle (canvas, self->centre, self->radius);
  jug_stroke (canvas, 0.09, jug_colour_fade (palette->series[clock->large], 0.55));

  if (jug_dial_shows_stars (self, canvas))
    {
      for_each_in_reach (self, canvas, draw_edge);
      for_each_in_reach (self, canvas, draw_ring);
    }
  for (JugAmount hour = 0; hours && hour < clock->hours; hour++)
    if (OLD (canvas)->scene->concealed)
      draw_ring (self, canvas, hour);
    else if (is_missed (self, canvas, hour))
      jug_draw_cross (canvas, locate (self, hour), 0.75 * self->dot);
  if (!hours && !jug_dial_shows_stars (self, canvas))
    draw_ring (self, canvas, 0);
  number_hours (self, canvas);
}

static void
draw_chord (const JugDial *self, JugCanvas *canvas, const JugTurn *turn, double done)
{
  JugPoint from = locate (self, turn->from);
  double width = 0.36 * self->dot / canvas->em;

  jug_trace_line (canvas, from, jug_point_mix (from, locate (self, turn->to), done));
  jug_stroke_move (canvas, turn->move, width, canvas->palette->line[turn->move]);
}

/* How far round @turn takes the hand, clockwise. A jump goes the short way. */
static double
get_sweep (const JugDial *self, const JugTurn *turn)
{
  double sweep = get_angle (self, self->clock->step) - get_angle (self, 0);

  if (turn->kind == JUG_TURN_ON || turn->kind == JUG_TURN_BACK)
    return turn->kind == JUG_TURN_ON ? sweep : -sweep;
  return remainder (get_angle (self, turn->to) - get_angle (self, turn->from), 2 * G_PI);
}

/* The hours that the turn counts off, as an arrow round the rim in the small jug's colour. */
static void
draw_count (const JugDial *self, JugCanvas *canvas, const JugTurn *turn)
{
  JugColour colour = canvas->palette->series[self->clock->small];
  double radius = self->radius + RING * canvas->em;
  double sweep = get_sweep (self, turn);
  double start = get_angle (self, turn->from);
  double end = start + sweep;
  double head = copysign (0.5 * canvas->em / radius, sweep);

  if (fabs (sweep) > fabs (head))
    {
      cairo_arc (canvas->cr, self->centre.x, self->centre.y, radius, MIN (start, end - head),
                 MAX (start, end - head));
      jug_stroke (canvas, 0.15, colour);
    }
  jug_draw_arrowhead (canvas, get_point (self, end - head, radius), get_point (self, end, radius),
                      0.17, colour);
}

void
jug_dial_draw_trail (const JugDial *self, JugCanvas *canvas)
{
  const JugClock *clock = self->clock;
  const JugSolution *path = OLD (canvas)->scene->path;
  guint64 last = OLD (canvas)->now.move;
  guint64 first = last - MIN (last, JUG_MAX_CLOCK_TRAIL);
  JugTurn latest = jug_clock_get_turn (clock, path, jug_moment_get_latest (OLD (canvas)->now));
  JugTurn turns[JUG_MAX_CLOCK_TRAIL + 1];

  for (guint64 n = first; n <= last; n++)
    {
      turns[n - first] = jug_clock_get_turn (clock, path, n);
      if (n > first && turns[n - first].kind != JUG_TURN_NONE)
        draw_chord (self, canvas, &turns[n - first], 1);
    }
  for (guint64 n = first; n <= last; n++)
    if (n == first || turns[n - first].kind != JUG_TURN_NONE)
      {
        JugPoint at = locate (self, turns[n - first].to);

        jug_draw_mark (canvas, at, self->dot, JUG_MARK_PATH);
        jug_canvas_add_spot (canvas, (JugSpot){ jug_box_around (at, 2 * self->dot), .id = n });
      }
  if (latest.kind == JUG_TURN_ON || latest.kind == JUG_TURN_BACK)
    draw_count (self, canvas, &latest);
  for (guint i = 0; i < self->n_goals; i++)
    jug_draw_mark (canvas, locate (self, clock->goal[i]), MAX (1.1 * self->dot, 0.33 * canvas->em),
                   is_missed (self, canvas, clock->goal[i]) ? JUG_MARK_MISSED : JUG_MARK_GOAL);
}

void
jug_dial_draw_hand (const JugDial *self, JugCanvas *canvas)
{
  const JugClock *clock = self->clock;
  double em = canvas->em;
  JugTurn turn = jug_clock_get_turn (clock, OLD (canvas)->scene->path,
                                     jug_moment_get_latest (OLD (canvas)->now));
  double done = OLD (canvas)->now.phase > 0 ? jug_pour_get_done (OLD (canvas)->now.phase) : 1;
  double angle = get_angle (self, turn.from) + done * get_sweep (self, &turn);
  JugPoint blade[] = {
    get_point (self, angle - G_PI_2, 0.24 * em),
    get_point (self, angle, MAX (0, self->radius - 0.9 * em)),
    get_point (self, angle + G_PI_2, 0.24 * em),
  };

  if (OLD (canvas)->now.phase > 0 && turn.kind != JUG_TURN_NONE)
    draw_chord (self, canvas, &turn, done);
  jug_trace_polygon (canvas, blade, G_N_ELEMENTS (blade));
  jug_fill (canvas, canvas->palette->ink);
  jug_trace_circle (canvas, self->centre, 0.4 * em);
  jug_fill (canvas, canvas->palette->ink);
  jug_trace_circle (canvas, get_point (self, angle, self->radius), 0.62 * em);
  jug_stroke (canvas, 0.13, canvas->palette->accent);
}
