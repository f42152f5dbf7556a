#include "views/euclid/jug-euclid-tab.h"

#include <glib/gi18n-lib.h>

#define MOST_LABELS 20
#define LEAST_PIECE 3 /* pixels */

const JugTab jug_euclid_tab = {
  N_ ("Euclid"),
  { &jug_scoop_view, &jug_squares_view, &jug_working_back_view, &jug_euclid_table_view },
};

gpointer
jug_euclid_tab_prepare (const JugScene *scene, const JugChoices *choices, GCancellable *cancellable)
{
  return jug_euclid_steps_new (scene, choices->work[0]);
}

guint64
jug_euclid_tab_count_steps (gconstpointer data)
{
  return ((const JugEuclidSteps *) data)->n_divisions + 1;
}

char *
jug_euclid_tab_name_step (gconstpointer data, guint64 position)
{
  return g_strdup_printf (_ ("Step %u"), (guint) position + 1);
}

char *
jug_euclid_tab_describe (JugStepWords words, const JugEquation *equation)
{
  g_autofree char *heading = words.heading;
  g_autofree char *caption = words.caption;
  g_autofree char *sum = equation != NULL ? jug_equation_to_string (equation, NULL, NULL) : NULL;

  return g_strjoin ("\n", heading, caption, sum, NULL);
}

JugAreas
jug_euclid_tab_divide (const JugCanvas *canvas)
{
  gboolean wide = JUG_IS_WIDE (canvas);
  JugAreas areas = jug_canvas_divide (canvas, wide ? 1 : 2, wide ? 3 : 5);

  areas.body = jug_box_inset (areas.body, wide * canvas->em, 0);
  return areas;
}

void
jug_euclid_tab_draw_words (JugCanvas *canvas, JugAreas areas, JugStepWords words)
{
  g_autofree char *heading = words.heading;
  g_autofree char *caption = words.caption;

  jug_draw_heading (canvas, areas.heading, heading, (JugTextStyle){ 0 });
  jug_draw_caption (canvas, areas.caption, caption, (JugTextStyle){ JUG_TEXT_HEADING });
}

JugColour
jug_length_get_colour (const JugCanvas *canvas, const JugEuclidSteps *steps, JugLength length)
{
  guint role = jug_length_get_role (steps, length);

  if (role < JUG_MAX_JUGS)
    return canvas->palette->series[role];
  return role == JUG_ROLE_CURRENT ? canvas->palette->accent : canvas->palette->ink;
}

/* Makes @style as large as lets @text fit in @box, if any size does. */
static gboolean
fit_label (const JugCanvas *canvas, JugBox box, const char *text, JugTextStyle *style)
{
  for (int size = JUG_TEXT_HEADING; text != NULL && size >= JUG_TEXT_SMALL; size--)
    {
      style->size = size;
      if (1.2 * jug_text_get_pixels (canvas, size) <= box.height
          && jug_text_get_width (canvas, text, *style) + 0.4 * canvas->em <= box.width)
        return TRUE;
    }
  return FALSE;
}

gboolean
jug_draw_pieces (JugCanvas *canvas, JugBox box, guint64 count, gboolean down, JugColour colour,
                 const char *text)
{
  double size = (down ? box.height : box.width) / (double) MAX (count, 1);
  JugBox rest = box;
  JugBox one = { 0, 0, down ? box.width : size, down ? size : box.height };
  JugTextStyle style = { .colour = colour, .bold = TRUE };
  gboolean labelled = count <= MOST_LABELS && fit_label (canvas, one, text, &style);

  jug_fill_rounded (canvas, box, 0, jug_colour_fade (colour, 0.17));
  cairo_rectangle (canvas->cr, box.x, box.y, box.width, box.height);
  jug_stroke (canvas, 0.1, colour);
  for (guint64 i = 0; size >= LEAST_PIECE && i < count; i++)
    {
      JugBox piece = down ? jug_box_take_top (&rest, size) : jug_box_take_left (&rest, size);

      jug_draw_line (canvas, (JugPoint){ rest.x, rest.y },
                     (JugPoint){ piece.x + piece.width, piece.y + piece.height },
                     size > canvas->em ? 0.1 : 0.04, colour);
      if (labelled)
        jug_text_draw (canvas, jug_box_get_centre (piece), text, style);
    }
  return labelled;
}

gboolean
jug_draw_leftover (JugCanvas *canvas, JugBox box, JugColour colour, const char *text)
{
  JugTextStyle style = { .colour = colour, .bold = TRUE };

  cairo_rectangle (canvas->cr, box.x, box.y, box.width, box.height);
  jug_stroke_dashed (canvas, 0.1, 3, colour);
  if (!fit_label (canvas, box, text, &style))
    return FALSE;
  jug_text_draw (canvas, jug_box_get_centre (box), text, style);
  return TRUE;
}

JugBox
jug_draw_in_scoops (JugCanvas *canvas, const JugPuzzle *puzzle, JugBox row, const char *name,
                    JugLength length, JugAmount scoop, double scale, gboolean numbered)
{
  const JugPalette *palette = canvas->palette;
  JugColour colour = length.id < JUG_MAX_JUGS ? palette->series[length.id] : palette->goal;
  JugAmount over = length.amount % scoop;
  g_autofree char *size = jug_say_brief_amount (puzzle, scoop);
  g_autofree char *left = jug_say_brief_amount (puzzle, over);
  JugBox bar;

  jug_text_fit (canvas, jug_box_take_top (&row, MAX (1.35 * canvas->em, 0.36 * row.height)), name,
                (JugTextStyle){ JUG_TEXT_HEADING, colour, .across = JUG_ALIGN_START });
  row = bar = (JugBox){ row.x, row.y, scale * (double) length.amount, 0.7 * row.height };
  jug_draw_pieces (canvas, jug_box_take_left (&row, scale * (double) (length.amount - over)),
                   length.amount / scoop, FALSE, colour, numbered ? size : NULL);
  if (over > 0)
    jug_draw_leftover (canvas, row, palette->warning, left);
  return bar;
}
