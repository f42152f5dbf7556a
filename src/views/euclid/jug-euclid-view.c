/* Euclid's algorithm: the rectangle cut into squares, beside the table and the working. */
#include "core/arithmetic/jug-plan.h"
#include "views/euclid/jug-lesson-words.h"
#include "views/euclid/jug-sheet.h"
#include "views/euclid/jug-tiling.h"
#include "views/euclid/jug-working.h"
#include "views/jug-old.h"

#include <glib/gi18n-lib.h>

#define SMALLEST_TEXT 0.75
#define SMALLEST_ABREAST 0.82
#define LARGEST_TEXT 1.1

typedef struct
{
  JugLesson *lesson;
  JugSheet sheet;
} Data;

typedef struct
{
  JugBox folds, tiling, table, working, legend, caption;
  double size; /* of the table's and the working's text */
} Page;

static char *
get_unavailable_reason (const JugScene *scene)
{
  guint jugs[JUG_MAX_JUGS];

  if (jug_list_usable (&scene->puzzle, jugs) >= 2)
    return NULL;
  return g_strdup (_ ("Euclid’s algorithm compares two capacities, so it needs two jugs that can "
                      "hold water."));
}

static gpointer
prepare (const JugScene *scene, const JugChoices *choices, GCancellable *cancellable)
{
  Data *data = g_new (Data, 1);

  data->lesson = jug_lesson_new (&scene->puzzle, scene->concealed);
  data->sheet = jug_sheet_measure (data->lesson);
  return data;
}

static void
data_free (gpointer data)
{
  g_free (((Data *) data)->lesson);
  g_free (data);
}

/* The text size at which the table and the working fit side by side in @width. */
static double
size_abreast (const JugSheet *sheet, double width, double em)
{
  return MIN (LARGEST_TEXT, (width / em - 1) / (sheet->table.x + sheet->working.x));
}

static void
lay_out_abreast (Page *page, const JugSheet *sheet, JugBox box, double em)
{
  double share = sheet->table.x / (sheet->table.x + sheet->working.x);

  page->size =
      MIN (size_abreast (sheet, box.width, em), MAX (box.height / em / sheet->table.y, 0.85));
  page->table = jug_box_take_left (&box, share * (box.width - em));
  page->working = jug_box_take_right (&box, box.width - em);
}

static void
lay_out_stacked (Page *page, const JugSheet *sheet, JugBox box, double em)
{
  double size = MIN (box.width / em / sheet->table.x, box.height / em / 18);

  page->size = CLAMP (size, SMALLEST_TEXT, LARGEST_TEXT);
  page->table = jug_box_take_top (&box, MIN (sheet->table.y * page->size * em, 0.62 * box.height));
  page->table = jug_box_inset (page->table,
                               MAX (0, box.width - 1.5 * sheet->table.x * page->size * em) / 2, 0);
  page->working = box;
}

static Page
lay_out (const Data *data, const JugCanvas *canvas)
{
  const JugSheet *sheet = &data->sheet;
  JugBox box = jug_canvas_get_area (canvas);
  double em = canvas->em;
  double size = size_abreast (sheet, box.width, em);
  Page page = { 0 };

  page.caption = jug_box_take_bottom (&box, 2.8 * em);
  page.legend = jug_box_take_bottom (&box, 1.7 * em);
  jug_box_take_bottom (&box, 0.3 * em);
  if (data->lesson->n_folds > 1)
    {
      page.folds = jug_box_take_top (&box, 2.6 * em);
      jug_box_take_top (&box, 0.3 * em);
    }

  if (box.width > 1.5 * box.height && sheet->table.y * em > 0.62 * box.height
      && size_abreast (sheet, 0.6 * box.width, em) >= SMALLEST_ABREAST)
    {
      lay_out_abreast (&page, sheet, jug_box_take_right (&box, 0.6 * box.width), em);
      page.tiling = box;
    }
  else if (box.width > 1.5 * box.height)
    {
      page.tiling = jug_box_take_left (&box, 0.5 * box.width);
      jug_box_take_left (&box, em);
      lay_out_stacked (&page, sheet, box, em);
    }
  else if (size >= SMALLEST_ABREAST)
    {
      double height = MAX (sheet->table.y, sheet->working.y) * size * em;

      lay_out_abreast (&page, sheet, jug_box_take_bottom (&box, MIN (height, 0.45 * box.height)),
                       em);
      page.tiling = jug_box_inset (box, 0, 0.25 * em);
      page.tiling.y = box.y;
    }
  else
    {
      page.tiling = jug_box_take_top (&box, 0.38 * box.height);
      lay_out_stacked (&page, sheet, box, em);
    }
  return page;
}

static void
draw_legend (JugCanvas *canvas, JugBox box)
{
  const JugKey keys[] = {
    { C_ ("squares", "To cut"), jug_key_tile, JUG_TILE_UNCUT },
    { C_ ("squares", "Cut"), jug_key_tile, JUG_TILE_CUT },
    { C_ ("squares", "This step"), jug_key_tile, JUG_TILE_CURRENT },
    { C_ ("squares", "The gcd"), jug_key_tile, JUG_TILE_GCD },
  };

  jug_draw_legend (canvas, box, keys, G_N_ELEMENTS (keys));
}

static void
paint (gconstpointer data, JugCanvas *canvas, const JugFrame *unused_frame, JugLayer layer)
{
  const JugLesson *lesson = ((const Data *) data)->lesson;
  Page page = lay_out (data, canvas);

  if (layer == JUG_LAYER_STILL)
    draw_legend (canvas, page.legend);
  if (layer == (OLD (canvas)->now.phase > 0 ? JUG_LAYER_MOTION : JUG_LAYER_STEP))
    jug_draw_tiling (canvas, page.tiling, lesson);
  if (layer == JUG_LAYER_STEP)
    {
      g_autofree char *caption =
          jug_say_lesson_step (lesson, lesson->step[jug_moment_get_latest (OLD (canvas)->now)]);

      if (lesson->n_folds > 1)
        jug_draw_folds (canvas, page.folds, lesson);
      jug_draw_euclid_table (canvas, page.table, lesson, page.size);
      jug_draw_working (canvas, page.working, lesson, page.size);
      jug_text_fit (canvas, page.caption, caption, (JugTextStyle){ .ems = 0.95 });
    }
}

static char *
describe (gconstpointer data, const JugScene *scene, guint64 position)
{
  const JugLesson *lesson = ((const Data *) data)->lesson;

  return jug_say_lesson (lesson, lesson->step[position]);
}

static guint64
count_steps (gconstpointer data)
{
  return ((const Data *) data)->lesson->length;
}

static char *
name_step (gconstpointer data, guint64 position)
{
  return g_strdup_printf (_ ("Euclid step %1$u of %2$u"), (guint) position,
                          (guint) count_steps (data));
}

static char *
name_spot (gconstpointer data, const JugScene *scene, const JugSpot *spot)
{
  const JugLesson *lesson = ((const Data *) data)->lesson;

  if (spot->kind != JUG_SHEET_ROW || lesson->concealed)
    return name_step (data, spot->id);
  return jug_working_write_row (lesson, &lesson->fold[lesson->step[spot->id].fold],
                                spot->state.level[0]);
}

static JugAction
activate (gconstpointer data, const JugScene *scene, guint64 position, const JugSpot *spot)
{
  return (JugAction){ .kind = JUG_ACTION_SEEK, .position = spot->id };
}

const JugView jug_euclid_view = {
  .id = "euclid",
  .title = N_ ("Euclid"),
  .tip = N_ ("The buttons below step through the algorithm"),
  .flags = JUG_VIEW_NO_ANSWER,
  .unavailable_reason = get_unavailable_reason,
  .prepare = prepare,
  .free = data_free,
  .paint = paint,
  .describe = describe,
  .count_steps = count_steps,
  .name_step = name_step,
  .name_spot = name_spot,
  .activate = activate,
};

const JugTab jug_euclid_tab = { N_ ("Euclid"), { &jug_euclid_view } };
