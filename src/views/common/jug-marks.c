#include "views/common/jug-marks.h"

#include "draw/jug-shapes.h"

#include <glib/gi18n-lib.h>

G_STATIC_ASSERT (JUG_N_SERIES == JUG_MAX_JUGS);

#define LEAST_SMALL_JUG 0.15 /* of the tallest */
#define VAT_MARK 0.72        /* of its height, where the target is */

double
jug_get_share (const JugPuzzle *puzzle, guint jug, JugAmount level)
{
  double ratio;

  if (!jug_puzzle_is_vat (puzzle, jug))
    return (double) level / MAX (1, (double) puzzle->capacity[jug]);
  ratio = (double) level / MAX (1, (double) jug_puzzle_get_room (puzzle));
  return ratio <= 1 ? VAT_MARK * ratio : 1 - (1 - VAT_MARK) * (0.2 + 0.8 / ratio);
}

void
jug_draw_badge (JugCanvas *canvas, JugPoint centre, guint jug)
{
  jug_trace_circle (canvas, centre, JUG_BADGE_RADIUS * canvas->em);
  jug_fill (canvas, canvas->palette->series[jug]);
  jug_text_draw (canvas, centre, jug_letter (jug),
                 (JugTextStyle){ JUG_TEXT_SMALL, canvas->palette->background, .bold = TRUE });
}

static void
draw_small_jug (JugCanvas *canvas, JugBox box, guint jug, const char *name, double share)
{
  JugBox rest = box;
  JugColour colour = canvas->palette->series[jug];

  jug_fill_rounded (canvas, jug_box_take_bottom (&rest, share * box.height), 0,
                    canvas->palette->water);
  cairo_move_to (canvas->cr, box.x, box.y);
  cairo_rel_line_to (canvas->cr, 0, box.height);
  cairo_rel_line_to (canvas->cr, box.width, 0);
  cairo_rel_line_to (canvas->cr, 0, -box.height);
  jug_stroke (canvas, 0.1, colour);
  jug_text_draw (canvas, (JugPoint){ box.x + box.width / 2, box.y }, name,
                 (JugTextStyle){ JUG_TEXT_SMALL, colour, .bold = TRUE, .down = JUG_ALIGN_END });
}

void
jug_draw_small_jugs (JugCanvas *canvas, JugBox box, const JugPuzzle *puzzle, const JugState *state,
                     const JugState *numbers)
{
  double largest = MAX (1, (double) jug_puzzle_get_largest (puzzle));
  double slot = box.width / puzzle->n_jugs;
  gboolean named = 0.55 * canvas->em * jug_count_widest_name (puzzle) <= slot;

  jug_box_take_top (&box, 1.2 * canvas->em);
  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      JugBox column = jug_box_take_left (&box, slot);
      JugBox label = jug_box_take_bottom (&column, 1.5 * canvas->em);
      gboolean vat = jug_puzzle_is_vat (puzzle, j);
      double capacity = vat ? 0.55 * largest : (double) puzzle->capacity[j];
      double margin = vat ? MAX (0.04 * slot, slot / 2 - 2 * canvas->em)
                          : MAX (0.18 * slot, slot / 2 - 1.1 * canvas->em);
      g_autofree char *level = jug_puzzle_number_to_string (puzzle, numbers->level[j]);

      column =
          jug_box_take_bottom (&column, MAX (capacity / largest, LEAST_SMALL_JUG) * column.height);
      draw_small_jug (canvas, jug_box_inset (column, margin, 0), j,
                      named ? jug_get_brief_name (puzzle, j) : jug_letter (j),
                      jug_get_share (puzzle, j, state->level[j]));
      jug_text_fit (canvas, label,
                    vat && numbers != state ? C_ ("vessel with no limit", "vat") : level,
                    (JugTextStyle){ .bold = TRUE });
    }
}

gboolean
jug_small_jugs_are_to_scale (const JugPuzzle *puzzle)
{
  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (!jug_puzzle_is_vat (puzzle, j)
        && (double) puzzle->capacity[j]
               < LEAST_SMALL_JUG * (double) jug_puzzle_get_largest (puzzle))
      return FALSE;
  return TRUE;
}

static char *
colour_part (const JugEquationPart *part, gconstpointer data)
{
  const JugPalette *palette = data;
  g_autoptr (GString) text = g_string_new (part->text);

  g_string_replace (text, " ", "\u00A0", 0);
  if (part->role == JUG_ROLE_PLAIN)
    return g_markup_escape_text (text->str, -1);
  return jug_colour_markup (part->role == JUG_ROLE_GOAL      ? palette->goal
                            : part->role == JUG_ROLE_CURRENT ? palette->accent
                                                             : palette->series[part->role],
                            text->str);
}

char *
jug_equation_to_markup (const JugEquation *equation, const JugPalette *palette)
{
  return jug_equation_to_string (equation, colour_part, palette);
}

void
jug_draw_button (JugCanvas *canvas, const JugFrame *frame, JugSpot spot, const char *label,
                 JugColour colour)
{
  if (frame->exported)
    return;
  jug_fill_rounded (canvas, spot.box, spot.box.height / 2, jug_colour_fade (colour, 0.12));
  jug_trace_rounded (canvas, spot.box, spot.box.height / 2);
  jug_stroke (canvas, 0.07, jug_colour_fade (colour, 0.6));
  jug_text_fit (canvas, jug_box_inset (spot.box, 0.3 * canvas->em, 0), label,
                (JugTextStyle){ .colour = colour, .bold = TRUE });
  jug_frame_add_spot (frame, spot);
}
