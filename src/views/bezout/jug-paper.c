#include "views/bezout/jug-paper.h"

#include "explain/jug-words.h"
#include "views/jug-old.h"

#include <glib/gi18n-lib.h>

#define FINEST 3         /* pixels between grid lines */
#define LONG_TICK 100000 /* from here on, a power of ten is shorter */

static double
get_tick_width (double reach, double em)
{
  return (0.9 + 0.45 * MIN (ceil (log10 (reach)), 5.6)) * em;
}

JugPaper
jug_paper_fit (const JugLine *line, JugBox box, double em)
{
  jug_box_take_left (&box, get_tick_width (line->reach.y, em));
  jug_box_take_bottom (&box, 1.4 * em);
  return (JugPaper){ line,
                     box,
                     jug_box_get_centre (box),
                     { MAX (box.width / 2 - 0.8 * em, 1) / line->reach.x,
                       MAX (box.height / 2 - 0.8 * em, 1) / line->reach.y } };
}

JugPoint
jug_paper_place (const JugPaper *self, JugPoint point)
{
  return (JugPoint){ self->origin.x + point.x * self->cell.x,
                     self->origin.y - point.y * self->cell.y };
}

/* How fast x·a + y·b grows for each pixel to the right and each pixel up. */
static JugPoint
get_slope (const JugPaper *self)
{
  const JugAmount *capacity = self->line->own.puzzle.capacity;

  return (JugPoint){ (double) capacity[self->line->jug[0]] / self->cell.x,
                     (double) capacity[self->line->jug[1]] / self->cell.y };
}

double
jug_paper_get_distance (const JugPaper *self, double amount)
{
  JugPoint slope = get_slope (self);

  return amount / hypot (slope.x, slope.y);
}

JugPoint
jug_paper_follow_line (const JugPaper *self, double amount, double along)
{
  JugPoint slope = get_slope (self);
  double angle = atan2 (slope.y, slope.x);
  double out = jug_paper_get_distance (self, amount);

  return (JugPoint){ self->origin.x + out * cos (angle) + along * sin (angle),
                     self->origin.y - out * sin (angle) + along * cos (angle) };
}

void
jug_paper_draw_line (JugCanvas *canvas, const JugPaper *self, double amount, double width,
                     JugColour colour)
{
  double length = self->box.width + self->box.height;

  jug_save_and_clip (canvas, self->box);
  jug_draw_line (canvas, jug_paper_follow_line (self, amount, -length),
                 jug_paper_follow_line (self, amount, length), width, colour);
  cairo_restore (canvas->cr);
}

/* One pixel wide, right across the paper. */
static void
trace_rule (JugCanvas *canvas, JugBox box, gboolean upright, double at)
{
  if (upright)
    cairo_rectangle (canvas->cr, floor (at), round (box.y), 1, round (box.height));
  else
    cairo_rectangle (canvas->cr, round (box.x), floor (at), round (box.width), 1);
}

/* The multiples of @pitch from @origin that lie within @length of @start. */
typedef struct
{
  int first, last;
} Span;

static Span
get_span (double origin, double pitch, double start, double length)
{
  if (pitch < FINEST)
    return (Span){ 1, 0 };
  return (Span){ (int) ceil ((start - origin) / pitch),
                 (int) floor ((start + length - origin) / pitch) };
}

void
jug_paper_draw_grid (JugCanvas *canvas, const JugPaper *self)
{
  const JugPalette *palette = canvas->palette;
  JugBox box = self->box;
  Span across = get_span (self->origin.x, self->cell.x, box.x, box.width);
  Span down = get_span (self->origin.y, self->cell.y, box.y, box.height);
  gboolean dotted = MIN (self->cell.x, self->cell.y) >= 0.9 * canvas->em;

  /* Close lines that run one way only would read as shading. */
  if (MIN (self->cell.x, self->cell.y) < FINEST
      && MAX (self->cell.x, self->cell.y) < 0.7 * canvas->em)
    return;

  for (int i = across.first; i <= across.last; i++)
    trace_rule (canvas, box, TRUE, self->origin.x + i * self->cell.x);
  for (int k = down.first; k <= down.last; k++)
    trace_rule (canvas, box, FALSE, self->origin.y + k * self->cell.y);
  jug_fill (canvas, jug_colour_mix (palette->background, palette->faint, dotted ? 0.45 : 0.3));

  if (!dotted)
    return;
  for (int i = across.first; i <= across.last; i++)
    for (int k = down.first; k <= down.last; k++)
      cairo_rectangle (canvas->cr, floor (self->origin.x + i * self->cell.x) - 1,
                       floor (self->origin.y + k * self->cell.y) - 1, 3, 3);
  jug_fill (canvas, jug_colour_mix (palette->faint, palette->dim, 0.15));
}

/* On a long axis every tick has the stride's power of ten. */
static char *
mark_up_tick (gint64 index, gint64 stride, gboolean long_axis)
{
  g_autofree char *digits = NULL;
  guint power = 0;

  for (; long_axis && stride % 10 == 0; stride /= 10)
    power++;
  digits = jug_say_integer (index * stride);
  return power > 0 && index != 0 ? g_strdup_printf ("%s·10<sup>%u</sup>", digits, power)
                                 : g_steal_pointer (&digits);
}

static void
draw_ticks (JugCanvas *canvas, const JugPaper *self, gboolean upright)
{
  const JugPalette *palette = canvas->palette;
  JugBox box = self->box;
  double cell = upright ? self->cell.x : self->cell.y;
  double reach = upright ? self->line->reach.x : self->line->reach.y;
  double room = upright ? get_tick_width (reach, canvas->em) + 0.6 * canvas->em : 1.6 * canvas->em;
  gint64 stride = (gint64) jug_round_stride (room / cell);
  gint64 count = (gint64) (reach / (double) stride);

  for (gint64 i = -count; i <= count; i++)
    {
      g_autofree char *text = mark_up_tick (i, stride, reach >= LONG_TICK);
      double value = (double) (i * stride);
      JugPoint at = jug_paper_place (self, (JugPoint){ value, value });
      JugTextStyle style = { .ems = 0.75, .colour = palette->dim, .markup = TRUE };

      if (i == 0 || cell < 0.7 * canvas->em)
        {
          trace_rule (canvas, box, upright, upright ? at.x : at.y);
          jug_fill (canvas, i == 0 ? palette->dim : jug_colour_fade (palette->faint, 0.6));
        }
      if (upright)
        at.y = box.y + box.height + 0.75 * canvas->em;
      else
        at.x = box.x - 0.3 * canvas->em;
      style.across = upright ? JUG_ALIGN_CENTRE : JUG_ALIGN_END;
      jug_text_draw (canvas, at, text, style);
    }
}

gboolean
jug_paper_draw_label (JugCanvas *canvas, const JugPaper *self, GArray *taken, JugPoint anchor,
                      const char *text, JugTextStyle style)
{
  JugCanvas trial = *canvas;
  gboolean fits;

  /* Claim the place without leaving a mark, since the plate has to go down first. */
  trial.drawn = NULL;
  jug_save_and_clip (canvas, (JugBox){ 0 });
  fits = jug_text_draw_if_free (&trial, taken, self->box, anchor, text, style);
  cairo_restore (canvas->cr);
  if (!fits)
    return FALSE;
  jug_fill_rounded (canvas, jug_box_inset (g_array_index (taken, JugBox, taken->len - 1), -2, 1),
                    0.3 * canvas->em, jug_colour_fade (canvas->palette->background, 0.85));
  jug_text_draw (canvas, anchor, text, style);
  return TRUE;
}

/* Each direction is named on the side of its axis that the line and the stairs leave clear. */
static void
name_directions (JugCanvas *canvas, const JugPaper *self, GArray *taken)
{
  JugBox box = jug_box_inset (self->box, 0.25 * canvas->em, 0.15 * canvas->em);
  JugPoint gap = { 0.3 * canvas->em, 0.1 * canvas->em };
  JugPoint zero = self->origin;
  const struct
  {
    const char *format;
    JugPoint anchor;
    JugAlign across, down;
  } ends[] = {
    /* Translators: these four name the ends of the axes x and y; %s is a jug, such as "A". */
    { _ ("x: add %s →"), { box.x + box.width, zero.y - gap.y }, JUG_ALIGN_END, JUG_ALIGN_END },
    { _ ("← take away %s"), { box.x, zero.y + gap.y }, JUG_ALIGN_START, JUG_ALIGN_START },
    { _ ("y: add %s ↑"), { zero.x - gap.x, box.y }, JUG_ALIGN_END, JUG_ALIGN_START },
    { _ ("↓ take away %s"),
      { zero.x + gap.x, box.y + box.height },
      JUG_ALIGN_START,
      JUG_ALIGN_END },
  };

  for (guint i = 0; i < G_N_ELEMENTS (ends); i++)
    {
      guint jug = self->line->jug[i / 2];
      g_autofree char *text = g_strdup_printf (ends[i].format, jug_name (jug));

      jug_paper_draw_label (canvas, self, taken, ends[i].anchor, text,
                            (JugTextStyle){ .ems = 0.8,
                                            .colour = canvas->palette->series[jug],
                                            .across = ends[i].across,
                                            .down = ends[i].down });
    }
}

void
jug_paper_draw_axes (JugCanvas *canvas, const JugPaper *self, GArray *taken)
{
  draw_ticks (canvas, self, TRUE);
  draw_ticks (canvas, self, FALSE);
  name_directions (canvas, self, taken);
}

void
jug_paper_draw_stairs (JugCanvas *canvas, const JugPaper *self, const JugPoint *stairs, guint count)
{
  const JugPalette *palette = canvas->palette;
  JugColour colours[] = { palette->series[self->line->jug[0]], palette->series[self->line->jug[1]],
                          palette->accent };
  double width = MIN (self->cell.x, self->cell.y) < 0.5 * canvas->em ? 0.12 : 0.18;

  cairo_save (canvas->cr);
  cairo_set_line_cap (canvas->cr, CAIRO_LINE_CAP_SQUARE);
  for (guint kind = 0; kind < G_N_ELEMENTS (colours); kind++)
    {
      for (guint i = 1; i < count; i++)
        {
          gboolean level = stairs[i].y == stairs[i - 1].y;
          gboolean upright = stairs[i].x == stairs[i - 1].x;

          if (!(level && upright) && kind == (level ? 0 : upright ? 1 : 2))
            jug_trace_line (canvas, jug_paper_place (self, stairs[i - 1]),
                            jug_paper_place (self, stairs[i]));
        }
      jug_stroke (canvas, width, colours[kind]);
    }
  cairo_restore (canvas->cr);
}

void
jug_draw_walker (JugCanvas *canvas, JugPoint centre)
{
  jug_trace_circle (canvas, centre, 0.75 * canvas->em);
  jug_set_colour (canvas, jug_colour_fade (canvas->palette->accent, 0.15));
  cairo_fill_preserve (canvas->cr);
  jug_stroke (canvas, 0.13, canvas->palette->accent);
}
