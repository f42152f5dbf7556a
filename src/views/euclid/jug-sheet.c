#include "views/euclid/jug-sheet.h"

#include "core/jug-move.h"
#include "explain/jug-words.h"
#include "views/euclid/jug-working.h"
#include "views/jug-old.h"

#include <glib/gi18n-lib.h>

#define N_COLUMNS 4
#define MAX_ROWS 12 /* in sight at once, which also bounds the time to paint them */
#define DIGIT 0.58  /* ems, roughly */
#define LINE 1.5

static guint
count_columns (const JugLesson *lesson)
{
  return lesson->concealed ? 2 : N_COLUMNS;
}

static char *
say_cell (const JugLesson *lesson, const JugEuclid *table, guint index, guint column)
{
  const JugEuclidRow *row = &table->row[index];

  if (column == 0)
    return index < 2 ? g_strdup ("") : jug_say_integer ((gint64) row->quotient);
  if (column == 1)
    return jug_puzzle_amount_to_string (&lesson->puzzle, row->remainder);
  return jug_say_integer (column == 2 ? row->x : row->y);
}

/* The ems that a column needs for its heading and @count rows from @first. */
static double
measure_column (const JugLesson *lesson, const JugEuclid *table, guint first, guint count,
                guint column)
{
  double width = column == 0 ? 3.6 : column == 1 ? 4.4 : 1;

  for (guint row = first; row < first + count; row++)
    {
      g_autofree char *text = say_cell (lesson, table, row, column);

      width = MAX (width, DIGIT * (double) g_utf8_strlen (text, -1) + 0.2);
    }
  return width + 0.6;
}

JugSheet
jug_sheet_measure (const JugLesson *lesson)
{
  JugSheet sheet = { .working.x = 9 };
  guint n_lines[JUG_MAX_JUGS] = { 0 };

  for (guint position = 0; position <= lesson->length; position++)
    {
      JugLessonStep step = lesson->step[position];
      const JugEuclid *table = &lesson->fold[step.fold].table;
      g_auto (GStrv) lines = jug_working_write_step (lesson, step, NULL);
      guint first = step.row - MIN (step.row, 4);
      double width = 0.6;

      for (guint c = 0; c < count_columns (lesson); c++)
        width += measure_column (lesson, table, first, step.row + 1 - first, c);
      sheet.table.x = MAX (sheet.table.x, width);
      sheet.table.y = MAX (sheet.table.y, LINE * (MIN (table->n_rows, MAX_ROWS) + 2));

      n_lines[step.fold] += g_strv_length (lines);
      sheet.working.y = MAX (sheet.working.y, LINE * (MIN (n_lines[step.fold], MAX_ROWS) + 0.6));
      for (guint i = 0; lines[i] != NULL; i++)
        sheet.working.x = MAX (sheet.working.x, 0.5 * (double) g_utf8_strlen (lines[i], -1) + 1.6);
    }
  return sheet;
}

static void
draw_plate (JugCanvas *canvas, JugBox box, JugColour colour)
{
  jug_fill_rounded (canvas, box, 0.35 * canvas->em, jug_colour_fade (colour, 0.15));
}

static JugColour
get_jug_colour (const JugCanvas *canvas, guint jug)
{
  return jug == JUG_OUTSIDE ? canvas->palette->ink : canvas->palette->series[jug];
}

typedef struct
{
  const JugLesson *lesson;
  const JugFold *fold;
  JugLessonStep step;
  double size;
  double width[N_COLUMNS];
} Table;

static JugBox
take_cell (const JugCanvas *canvas, const Table *table, JugBox *line, guint column)
{
  JugBox cell = jug_box_take_left (line, table->width[column]);

  cell.width -= 0.6 * table->size * canvas->em;
  return cell;
}

static void
draw_headings (JugCanvas *canvas, const Table *table, JugBox line)
{
  const char *names[] = { C_ ("Euclid’s table", "quotient"), C_ ("Euclid’s table", "remainder"),
                          "x", "y" };

  jug_draw_line (canvas, (JugPoint){ line.x, line.y + line.height - 1 },
                 (JugPoint){ line.x + line.width, line.y + line.height - 1 }, 0.06,
                 canvas->palette->faint);
  for (guint c = 0; c < count_columns (table->lesson); c++)
    jug_text_fit (canvas, take_cell (canvas, table, &line, c), names[c],
                  (JugTextStyle){ .ems = table->size * (c < 2 ? 0.8 : 1),
                                  .colour = c < 2
                                                ? canvas->palette->dim
                                                : get_jug_colour (canvas, table->fold->jug[c - 2]),
                                  .bold = c >= 2,
                                  .across = JUG_ALIGN_END });
}

static void
draw_row (JugCanvas *canvas, const Table *table, JugBox line, guint row)
{
  const JugPalette *palette = canvas->palette;
  const JugEuclid *euclid = &table->fold->table;
  guint known = jug_lesson_count_known (table->lesson, table->step);
  gboolean is_gcd = known == euclid->n_rows && row == known - 2;
  gboolean current = row == table->step.row && table->step.kind != JUG_LESSON_START
                     && table->step.kind <= JUG_LESSON_SUBSTITUTE;

  if (current || is_gcd)
    draw_plate (canvas, jug_box_inset (line, 0, 0.5), current ? palette->accent : palette->goal);
  for (guint c = 0; c < count_columns (table->lesson); c++)
    {
      JugBox cell = take_cell (canvas, table, &line, c);
      g_autofree char *text = say_cell (table->lesson, euclid, row, c);
      JugTextStyle style = { .ems = table->size,
                             .bold = c == 1 && (row < 2 || is_gcd || current),
                             .across = JUG_ALIGN_END };

      if (c == 1)
        style.colour =
            is_gcd ? palette->goal : get_jug_colour (canvas, jug_fold_get_jug (table->fold, row));
      if (row >= known)
        jug_draw_mark (
            canvas, (JugPoint){ cell.x + cell.width - 0.3 * canvas->em, cell.y + cell.height / 2 },
            0.3 * canvas->em, JUG_MARK_UNREACHED);
      else if (text[0] != '\0')
        jug_text_fit (canvas, cell, text, style);
    }
}

static void
draw_table_note (JugCanvas *canvas, const Table *table, JugBox line)
{
  g_autofree char *sum = jug_working_write_columns (table->lesson, table->fold, canvas->palette);
  /* Translators: %s is like "x·3 + y·5". This is Pango markup. */
  g_autofree char *text = g_strdup_printf (_ ("remainder = %s"), sum);

  jug_text_fit (
      canvas, line, text,
      (JugTextStyle){ .ems = 0.9 * table->size, .colour = canvas->palette->dim, .markup = TRUE });
}

/* Beside @rows: which @count of the @total are in sight. */
static void
draw_scrollbar (JugCanvas *canvas, JugBox rows, guint first, guint count, guint total)
{
  double width = 0.2 * canvas->em;
  JugBox track = { rows.x + rows.width + width, rows.y, width, rows.height };

  jug_fill_rounded (canvas, track, width, jug_colour_fade (canvas->palette->faint, 0.5));
  track.y += track.height * first / total;
  track.height *= (double) count / total;
  jug_fill_rounded (canvas, track, width, canvas->palette->dim);
}

void
jug_draw_euclid_table (JugCanvas *canvas, JugBox box, const JugLesson *lesson, double size)
{
  JugLessonStep step = lesson->step[jug_moment_get_latest (OLD (canvas)->now)];
  Table table = { lesson, &lesson->fold[step.fold], step, size };
  guint n_rows = table.fold->table.n_rows;
  double pitch = LINE * size * canvas->em;
  guint count = (guint) CLAMP (box.height / pitch - 1.99, 1, MIN (n_rows, MAX_ROWS));
  guint last = MIN (MAX (step.row + (count > 3) + 1, count), n_rows);
  double total = 0;

  for (guint c = 0; c < count_columns (lesson); c++)
    {
      table.width[c] = measure_column (lesson, &table.fold->table, last - count, count, c);
      total += table.width[c];
    }
  for (guint c = 0; c < count_columns (lesson); c++)
    table.width[c] *= box.width / total;

  draw_headings (canvas, &table, jug_box_take_top (&box, pitch));
  if (count < n_rows)
    draw_scrollbar (canvas, (JugBox){ box.x, box.y, box.width, count * pitch }, last - count, count,
                    n_rows);
  for (guint row = last - count; row < last; row++)
    {
      JugBox line = jug_box_take_top (&box, pitch);

      draw_row (canvas, &table, line, row);
      jug_canvas_add_spot (canvas, (JugSpot){ line, JUG_SHEET_ROW,
                                              jug_lesson_find_row (lesson, step.fold, row),
                                              .state.level[0] = row });
    }
  if (!lesson->concealed)
    draw_table_note (canvas, &table, jug_box_take_top (&box, pitch));
}

typedef struct
{
  char *markup;
  guint position;
  double height;
} Entry;

static void
entry_clear (gpointer entry)
{
  g_free (((Entry *) entry)->markup);
}

/* The latest equations of this fold that fit in @box, last first; always at least one. */
static GArray *
gather_entries (const JugCanvas *canvas, JugBox box, const JugLesson *lesson, JugTextStyle style)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  guint now = jug_moment_get_latest (OLD (canvas)->now);
  double room = box.height;

  g_array_set_clear_func (entries, entry_clear);
  for (guint position = now; position > 0; position--)
    {
      g_auto (GStrv) lines = NULL;

      if (lesson->step[position].fold != lesson->step[now].fold)
        continue;
      lines = jug_working_write_step (lesson, lesson->step[position], canvas->palette);

      for (guint i = g_strv_length (lines); i-- > 0;)
        {
          Entry entry = { NULL, position,
                          jug_text_get_height (canvas, box.width, lines[i], style) };

          /* A target that is the gcd repeats the line before. */
          if (entries->len == 1 && g_str_equal (lines[i], g_array_index (entries, Entry, 0).markup))
            continue;
          entry.height += 0.25 * style.ems * canvas->em;
          if (entries->len == MAX_ROWS || (entries->len > 0 && entry.height > room))
            return entries;
          entry.markup = g_strdup (lines[i]);
          entry.height = MIN (entry.height, room);
          room -= entry.height;
          g_array_append_val (entries, entry);
        }
    }
  return entries;
}

void
jug_draw_working (JugCanvas *canvas, JugBox box, const JugLesson *lesson, double size)
{
  const JugPalette *palette = canvas->palette;
  guint now = jug_moment_get_latest (OLD (canvas)->now);
  JugTextStyle style = { .ems = size, .markup = TRUE, .across = JUG_ALIGN_START };
  JugBox inside = jug_box_inset (box, 0.7 * canvas->em, 0.35 * canvas->em);
  g_autoptr (GArray) entries = gather_entries (canvas, inside, lesson, style);
  JugColour colour = palette->accent;

  if (lesson->step[now].kind == JUG_LESSON_SCALE)
    colour = lesson->target % lesson->gcd == 0 ? palette->goal : palette->warning;
  jug_fill_rounded (canvas, box, 0.6 * canvas->em, palette->card);
  if (entries->len == 0)
    jug_text_fit (canvas, inside, _ ("Step forward to cut off the first squares."),
                  (JugTextStyle){ .ems = 0.9 * size, .colour = palette->dim });
  for (guint i = entries->len; i-- > 0;)
    {
      const Entry *entry = &g_array_index (entries, Entry, i);
      JugBox line = jug_box_take_top (&inside, entry->height);
      JugBox plate = jug_box_inset (line, -0.35 * canvas->em, 0.5);

      if (i == 0)
        draw_plate (canvas, plate, colour);
      style.colour = entry->position == now ? palette->ink : palette->dim;
      jug_text_fit (canvas, line, entry->markup, style);
      jug_canvas_add_spot (canvas, (JugSpot){ plate, JUG_SHEET_STEP, entry->position });
    }
}

void
jug_draw_folds (JugCanvas *canvas, JugBox box, const JugLesson *lesson)
{
  const JugPalette *palette = canvas->palette;
  JugLessonStep step = lesson->step[jug_moment_get_latest (OLD (canvas)->now)];
  gboolean found = jug_lesson_count_known (lesson, step) == lesson->fold[step.fold].table.n_rows;
  double width = MIN (box.width / (lesson->n_folds + 2.6), 12 * canvas->em);
  JugTextStyle heading = { .ems = 0.8, .colour = palette->dim, .across = JUG_ALIGN_END };
  JugBox names;

  box = jug_box_inset (box, (box.width - width * (lesson->n_folds + 2.6)) / 2, 0);
  names = jug_box_inset (jug_box_take_left (&box, 1.6 * width), 0.2 * canvas->em, 0);
  jug_text_fit (canvas, jug_box_take_top (&names, box.height / 2), _ ("capacity"), heading);
  jug_text_fit (canvas, names, _ ("gcd so far"), heading);

  /* Column 0 is the first jug, whose gcd is its own capacity; column i ends fold i − 1. */
  for (guint i = 0; i <= lesson->n_folds; i++)
    {
      guint index = i - (i > 0);
      const JugFold *fold = &lesson->fold[index];
      guint jug = fold->jug[i > 0];
      JugBox cell = jug_box_take_left (&box, width);
      JugAmount gcd = i > 0 ? jug_euclid_get_gcd_row (&fold->table)->remainder : fold->table.a;
      g_autofree char *above =
          jug_puzzle_amount_to_string (&lesson->puzzle, lesson->puzzle.capacity[jug]);
      g_autofree char *below = jug_puzzle_amount_to_string (&lesson->puzzle, gcd);

      if (i == step.fold + 1)
        draw_plate (canvas, cell, palette->accent);
      jug_canvas_add_spot (
          canvas, (JugSpot){ cell, JUG_SHEET_STEP, jug_lesson_find_row (lesson, index, 0) });
      cell = jug_box_inset (cell, 0.15 * canvas->em, 0);
      jug_text_fit (canvas, jug_box_take_top (&cell, cell.height / 2), above,
                    (JugTextStyle){ .ems = 0.9, .colour = palette->series[jug], .bold = TRUE });
      jug_text_fit (canvas, cell,
                    i <= step.fold + found || step.kind == JUG_LESSON_SCALE ? below : "?",
                    (JugTextStyle){ .ems = 0.9 });
    }
}
