/* Times each export on an input and on ten times that input, and prints a Markdown table. */
#include "core/solve/jug-solve.h"
#include "export/jug-printout.h"
#include "jug-readers.h"

#include <time.h>

#define RUNS 3

typedef struct Case Case;

struct Case
{
  const char *name;
  const char *unit;
  guint size; /* the smaller one */
  void (*run) (const Case *self, guint size);
  JugSubject subject;
  JugFormat format;
  const JugView *view;
};

static void
export_puzzle (const Case *self, const char *puzzle, guint count)
{
  g_autoptr (JugScene) scene = jug_test_make_scene (puzzle);
  JugExport request = { scene,         NULL,       self->subject,
                        self->format,  self->view, .position = G_MAXUINT64,
                        .count = count };
  g_autoptr (GBytes) bytes = jug_export_to_bytes (&request, NULL, NULL, NULL);

  g_assert_nonnull (bytes);
}

static void
run_moves (const Case *self, guint size)
{
  export_puzzle (self, size <= 1000 ? "997 1009 to 500" : "1000003 2000003 to 1", size);
}

/* Two jugs a and b with no common factor reach 2(a + b) states. */
static void
run_states (const Case *self, guint size)
{
  g_autofree char *puzzle = g_strdup_printf ("%u %u to %u", size / 4 - 1, size / 4, size / 8);

  export_puzzle (self, puzzle, 0);
}

static void
run_set (const Case *self, guint size)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GBytes) saved = NULL;
  g_autoptr (JugSet) set = NULL;

  for (guint i = 0; i < size; i++)
    g_string_append_printf (text, "Puzzle %u: %u %u to %u\n", i, 3 + i % 17, 20 + i % 23, i % 19);
  bytes = g_bytes_new (text->str, text->len);
  set = jug_set_parse (bytes, NULL);
  for (guint i = 0; i < size; i++)
    jug_outcome_unref (jug_solve (jug_set_get_puzzle (set, i), NULL, NULL));
  saved = jug_set_to_bytes (set);
  g_assert_true (g_bytes_equal (saved, bytes));
}

static void
run_worksheet (const Case *self, guint size)
{
  g_autoptr (JugWorksheet) worksheet = jug_worksheet_new_random (size, 1, NULL, NULL, NULL);
  g_autoptr (JugPrintout) printout =
      jug_printout_new (worksheet, &(JugPrintoutOptions){ jug_paper_size_get_default () });
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp (NULL, &stream, NULL);

  g_assert_true (jug_printout_save (printout, file, NULL, NULL, NULL));
  g_file_delete (file, NULL, NULL);
}

/* Processor time in milliseconds, at best. */
static double
measure (const Case *self, guint size)
{
  double best = INFINITY;

  for (guint i = 0; i < RUNS; i++)
    {
      clock_t start = clock ();

      self->run (self, size);
      best = fmin (best, 1000. * (double) (clock () - start) / CLOCKS_PER_SEC);
    }
  return best;
}

static void
print_row (const Case *self)
{
  double small = measure (self, self->size);
  double large = measure (self, 10 * self->size);

  printf ("| %s | %u %s | %.1f | %.1f | %.1f |\n", self->name, self->size, self->unit, small, large,
          large / small);
}

int
main (void)
{
  static const Case cases[] = {
    { "steps, PDF", "moves", 100, run_moves, JUG_SUBJECT_STEPS, JUG_FORMAT_PDF },
    { "steps, SVG", "moves", 10, run_moves, JUG_SUBJECT_STEPS, JUG_FORMAT_SVG },
    { "steps, PNG", "moves", 10, run_moves, JUG_SUBJECT_STEPS, JUG_FORMAT_PNG },
    { "steps, CSV", "moves", 100000, run_moves, JUG_SUBJECT_STEPS, JUG_FORMAT_CSV },
    { "animation, GIF", "moves", 4, run_moves, JUG_SUBJECT_ANIMATION, JUG_FORMAT_GIF },
    { "graph, DOT", "states", 1000, run_states, JUG_SUBJECT_STATES, JUG_FORMAT_DOT },
    { "set: read, solve, write", "puzzles", 1000, run_set },
    { "worksheet", "puzzles", 10, run_worksheet },
    { "worksheet", "puzzles", 100, run_worksheet },
  };
  g_autoptr (JugScene) scene = jug_test_make_scene ("9 10 to 5");

  printf ("| Export | Input | ms | ms at ten times the input | Ratio |\n|---|---|--:|--:|--:|\n");
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    print_row (&cases[i]);
  for (guint i = 0; jug_view_get (i) != NULL; i++)
    for (JugFormat format = 0; format < JUG_N_FORMATS; format++)
      {
        const JugView *view = jug_view_get (i);
        g_autofree char *extension = g_ascii_strup (jug_format_get_extension (format), -1);
        g_autofree char *name = g_strdup_printf ("%s, %s", view->id, extension);

        if (jug_export_check (&(JugExport){ scene, .format = format, .view = view }, NULL))
          print_row (&(Case){ name, "states", 40, run_states, JUG_SUBJECT_VIEW, format, view });
      }
  return 0;
}
