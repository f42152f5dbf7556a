#include "core/lessons/jug-course.h"
#include "core/sets/jug-library.h"
#include "core/solve/jug-solve.h"
#include "export/jug-printout.h"
#include "export/jug-room.h"
#include "jug-readers.h"
#include "support/jug-test.h"

static const JugPaperSize a4 = { 595.28, 841.89 };
static const JugPaperSize letter = { 612, 792 };
static const JugPaperSize landscape = { 841.89, 595.28 };

static JugWorksheet *
make (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (JugSet) set = jug_set_parse (bytes, NULL);

  g_assert_cmpuint (jug_set_get_n_problems (set), ==, 0);
  return jug_worksheet_new (set, TRUE, 0, NULL, NULL, NULL);
}

/* The text of each page. */
static GStrv
print_with (JugWorksheet *worksheet, JugPrintoutOptions options)
{
  g_autoptr (JugPrintout) printout = jug_printout_new (worksheet, &options);
  g_autoptr (GFile) file = g_file_new_for_path ("a.pdf");
  g_autofree char *text = NULL;
  guint pages = jug_printout_count_pages (printout);

  g_assert_true (jug_printout_save (printout, file, NULL, NULL, NULL));
  jug_test_check_words ("a.pdf");
  text = jug_test_read ("pdftotext -raw a.pdf -");
  g_assert_cmpuint (jug_test_count (text, "\f"), ==, pages);
  return g_strsplit (g_strdelimit (text, "\n", ' '), "\f", (int) pages);
}

static GStrv
print (JugWorksheet *worksheet, JugPaperSize paper)
{
  return print_with (worksheet, (JugPrintoutOptions){ paper, .heading = JUG_TEST_TITLE });
}

static char *
print_text (JugWorksheet *worksheet, JugPrintoutOptions options)
{
  g_auto (GStrv) pages = print_with (worksheet, options);

  return g_strjoinv ("\f ", pages);
}

static void
test_key_has_its_own_pages (void)
{
  g_autoptr (JugWorksheet) worksheet =
      make ("<i>&\"=1+1: 3 5 to 4\n6 10 to 9\n8 5 3 from 8 0 0 to 4 4 0 no-tap no-drain\n");
  g_auto (GStrv) pages = print (worksheet, letter);
  g_autofree char *info = jug_test_read ("pdfinfo a.pdf");
  static const char *const answers[] = {
    "Answer Key",
    "8 Pour A → B (0, 4)",
    "6 moves",
    "4 = 2 × 5 − 2 × 3",
    "6 Pour B → A (3, 4)",
    "9 is not a multiple of 2",
    "7 Pour C → A (4, 4, 0)",
  };

  g_assert_cmpuint (g_strv_length (pages), ==, 3);
  g_assert_nonnull (strstr (info, "(letter)"));
  g_assert_nonnull (strstr (info, JUG_TEST_TITLE));
  g_assert_nonnull (strstr (pages[0], "<b>&amp;\"=1+1"));
  g_assert_nonnull (strstr (pages[0], "<i>&\"=1+1 Measure 4 with jugs of 3 and 5."));
  g_assert_nonnull (strstr (pages[1], "No tap and no drain."));
  g_assert_nonnull (strstr (pages[2], "<i>&\"=1+1"));
  for (guint i = 0; i < G_N_ELEMENTS (answers); i++)
    for (guint page = 0; page < 3; page++)
      g_assert_cmpuint (jug_test_count (pages[page], answers[i]), ==, page == 2);
}

static char *
print_questions (const char *set, JugPaperSize paper)
{
  g_autoptr (JugWorksheet) worksheet = make (set);

  return print_text (worksheet, (JugPrintoutOptions){ paper, JUG_PRINTOUT_QUESTIONS });
}

/* But for the target, a puzzle that is short, long or impossible has the same pages. */
static void
test_question_gives_nothing_away (void)
{
  static const char *const jugs[] = { "6 10", "42 52", "6 250", "6 1000000" };

  for (guint i = 0; i < G_N_ELEMENTS (jugs); i++)
    {
      g_autofree char *first = NULL;

      for (guint target = 6; target <= 8; target++)
        {
          g_autofree char *line = g_strdup_printf ("%s to %u", jugs[i], target);
          g_autofree char *text = print_questions (line, a4);

          strstr (text, "Measure ")[strlen ("Measure ")] = '?';
          if (first == NULL)
            first = g_strdup (text);
          g_assert_cmpstr (text, ==, first);
        }
    }
}

static void
test_every_move_has_a_row (void)
{
  static const char *const puzzles[] = {
    "21 26 to 3",
    "49 50 to 25",
    "99 100 to 50",
    "1 2 60 to 29 cost tap",
    "100 41 43 from 100 0 0 to 21 no-tap no-drain",
  };
  const JugPaperSize papers[] = { a4, letter, landscape };

  for (guint i = 0; i < G_N_ELEMENTS (puzzles); i++)
    for (guint p = 0; p < G_N_ELEMENTS (papers); p++)
      {
        g_autoptr (JugScene) scene = jug_test_make_scene (puzzles[i]);
        g_autofree char *set = g_strdup_printf ("3 5 to 4\n%s\n3 5 to 4\n", puzzles[i]);
        g_autofree char *text = print_questions (set, papers[p]);
        const char *at = text;

        g_assert_cmpuint (jug_solution_get_length (scene->path), >, 25);
        g_assert_cmpuint (jug_test_count (text, "Measure"), ==, 3);
        g_assert_null (strstr (text, "another sheet"));
        for (guint n = 1; n <= jug_solution_get_length (scene->path); n++)
          {
            g_autofree char *row = g_strdup_printf (" %u ", n);

            at = strstr (at, row);
            g_assert_nonnull (at);
          }
      }
}

static void
test_room_holds_any_solution (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (10);

  for (guint i = 0; i < 1000; i++)
    {
      JugPuzzle puzzle = jug_test_random_puzzle (rand, 3, 12);
      g_autoptr (JugOutcome) outcome = jug_solve (&puzzle, NULL, NULL);
      guint room = jug_room_count_moves (&puzzle, NULL);

      g_assert_cmpuint (room, <=, JUG_ROOM_MAX_MOVES);
      if (outcome->solution != NULL)
        g_assert_cmpuint (jug_solution_get_length (outcome->solution), <=, room);
    }
}

static void
test_too_many_rows_get_a_note (void)
{
  g_autofree char *text = print_questions ("997 1009 to 500", a4);

  g_assert_nonnull (strstr (text, "Page 1 of 1"));
  g_assert_nonnull (strstr (text, "continue on another sheet"));
}

static void
test_bad_lines_are_refused (void)
{
  const char *text = "3 5 to 4\n3 x to 4\n3 5 to\n";
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (JugSet) set = jug_set_parse (bytes, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (jug_worksheet_new (set, TRUE, 0, NULL, NULL, &error));
  g_assert_error (error, JUG_ERROR, JUG_ERROR_INPUT);
  g_assert_true (g_pattern_match_simple ("2 lines *\nLine 2: *", error->message));
}

static void
test_awkward_puzzles_fit (void)
{
  g_autofree char *title = g_strnfill (600, 'W');
  g_autofree char *text = g_strconcat (
      title, ": 999999999999999989 1000000000000000000 to 5\n", title,
      ": 100000000000000003 200000000000000003 300000000000000007 400000000000000013 "
      "500000000000000021 600000000000000037 700000000000000069 800000000000000017 to 1\n"
      "2/3 5/4 to 1/12\n2 3 5 7 11 13 17 19 to 1\n2 1000000001 to 1\n1000000001 2 to 1\n"
      "101 211 to 50\n2.5 4 to total 6.5\n7 to 7\n0 5 to 0\n0 0 to 1\n4 6 from 1 0 to 3 cost 5 3 1",
      NULL);
  g_autoptr (JugWorksheet) worksheet = make (text);
  g_auto (GStrv) pages = print (worksheet, letter);
  g_autofree char *all = g_strjoinv ("", pages);

  g_assert_nonnull (strstr (pages[1], "800000000000000017."));
  g_assert_nonnull (strstr (all, "Only the first 48 moves are listed."));
  g_strfreev (print (worksheet, landscape));
  g_strfreev (print_with (worksheet, (JugPrintoutOptions){ a4, JUG_PRINTOUT_QUESTIONS, TRUE }));
}

static void
test_library_fits (void)
{
  g_autoptr (JugSet) library = jug_library_new ();
  g_autoptr (JugWorksheet) worksheet = jug_worksheet_new (library, TRUE, 0, NULL, NULL, NULL);

  g_strfreev (print (worksheet, a4));
}

static char *
print_random (guint count, guint32 seed)
{
  g_autoptr (JugWorksheet) worksheet = jug_worksheet_new_random (count, seed, NULL, NULL, NULL);
  g_auto (GStrv) pages = print (worksheet, a4);

  return g_strjoinv ("", pages);
}

static void
test_seed_repeats_the_puzzles (void)
{
  g_autofree char *text = print_random (41, 1);
  g_autofree char *again = print_random (41, 1);
  g_autofree char *other = print_random (41, 2);

  g_assert_cmpstr (text, ==, again);
  g_assert_cmpstr (strstr (text, "Measure"), !=, strstr (other, "Measure"));
  g_assert_cmpuint (jug_test_count (text, "Measure"), ==, 82);
  g_assert_cmpuint (jug_test_count (text, "No solution has") + jug_test_count (text, "Impossible."),
                    ==, 41);
}

static void
test_random_puzzles_share_pages (void)
{
  g_autoptr (JugWorksheet) worksheet = jug_worksheet_new_random (40, 3, NULL, NULL, NULL);
  g_auto (GStrv) pages = print (worksheet, letter);

  for (guint page = 0; page < 20; page++)
    g_assert_cmpuint (jug_test_count (pages[page], "Measure"), ==, 2);
}

/* The tasks alone, since the footer names the seed. */
static char *
list_tasks (guint32 seed)
{
  g_autofree char *text = print_random (4, seed);
  GString *tasks = g_string_new (NULL);

  *strstr (text, "Answer Key") = '\0';
  for (const char *at = text; (at = strstr (at, "Measure ")) != NULL; at++)
    g_string_append_len (tasks, at, strchr (at, '.') + 1 - at);
  g_string_replace (tasks, "Measure", "", 0);
  g_string_replace (tasks, "with jugs ", "", 0);
  return g_string_free (tasks, FALSE);
}

static void
test_small_seeds_keep_their_puzzles (void)
{
  static const struct
  {
    guint32 seed;
    const char *tasks;
  } cases[] = {
    { 1, " 6 of 9 and 12. 4 of 10 and 12. 7 of 6, 20 and 25. 2 of 4 and 15." },
    { 7, " 1 of 11 and 12. 12 of 3 and 14. 10 of 7, 9 and 14. 11 of 14 and 15." },
    { 99999, " 2 of 4 and 6. 10 of 7 and 12. 2 of 5, 6 and 25. 1 of 4 and 18." },
    { 1073741823, " 4 of 5 and 9. 7 of 9 and 10. 8 of 2, 14 and 15. 4 of 8 and 18." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *tasks = list_tasks (cases[i].seed);

      g_assert_cmpstr (tasks, ==, cases[i].tasks);
    }
}

static void
test_every_bit_of_a_seed_counts (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint32 top = 0; top < 4; top++)
    g_assert_true (g_hash_table_add (seen, list_tasks (top << 30 | 1)));
}

static void
test_refusals (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) none = NULL;
  g_autoptr (GError) many = NULL;
  g_autoptr (GError) cancelled = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (jug_worksheet_new_random (0, 1, NULL, NULL, &none));
  g_assert_null (jug_worksheet_new_random (G_MAXUINT, 1, NULL, NULL, &many));
  g_assert_null (jug_worksheet_new_random (5, 1, NULL, cancellable, &cancelled));
  g_assert_error (none, JUG_ERROR, JUG_ERROR_INPUT);
  g_assert_error (many, JUG_ERROR, JUG_ERROR_TOO_LARGE);
  g_assert_error (cancelled, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_key_starts_on_a_new_sheet (void)
{
  guint blanks = 0;

  for (guint count = 1; count <= 5; count += 2)
    {
      g_autoptr (JugWorksheet) worksheet = jug_worksheet_new_random (count, 1, NULL, NULL, NULL);
      g_auto (GStrv) both = print_with (worksheet, (JugPrintoutOptions){ a4 });
      g_auto (GStrv) questions =
          print_with (worksheet, (JugPrintoutOptions){ a4, JUG_PRINTOUT_QUESTIONS });
      g_auto (GStrv) key = print_with (worksheet, (JugPrintoutOptions){ a4, JUG_PRINTOUT_KEY });
      guint n_questions = g_strv_length (questions);
      guint first = g_strv_length (both) - g_strv_length (key);

      g_assert_cmpuint (first, ==, n_questions + n_questions % 2);
      g_assert_cmpstrv (both + first, key);
      g_assert_nonnull (strstr (key[0], "Answer Key"));
      for (guint page = 0; page < n_questions; page++)
        {
          g_assert_true (g_str_has_prefix (questions[page], both[page]));
          g_assert_null (strstr (questions[page], "Answer Key"));
        }
      if (first > n_questions)
        g_assert_cmpstr (g_strstrip (both[n_questions]), ==, "This page is blank on purpose.");
      blanks += first - n_questions;
    }
  g_assert_cmpuint (blanks, ==, 2);
}

static void
test_lesson_pages (void)
{
  g_autoptr (JugWorksheet) worksheet =
      make ("#: note <b>Look</b> & think.\n#: question Which scoop?\n#: answer gcd\n"
            "#: nudge Warmer.\n#: explain It is {answer}, you see.\n#: teacher Ask <Ann>.\n"
            "#: colour red\n1400 2100 to 777\n"
            "#: answer possible\n#: picture graph\n6 10 to 9\n"
            "#: note Only a note.\n3 5 to 4\n");
  static const struct
  {
    const char *text;
    gboolean asked, in_key;
  } cases[] = {
    { "Name Class Date", TRUE, FALSE },
    { "Jugs of 1400 and 2100.", TRUE, TRUE },
    { "777", FALSE, FALSE },
    { "<b>Look</b> & think.", TRUE, FALSE },
    { "Which scoop?", TRUE, TRUE },
    { "Answer:", TRUE, FALSE },
    { "Warmer.", FALSE, FALSE },
    { "The answer is 700.", FALSE, TRUE },
    { "It is 700, you see.", FALSE, TRUE },
    { "Ask <Ann>.", FALSE, TRUE },
    { "Is it possible to get 9?", TRUE, TRUE },
    { "Jug B", TRUE, FALSE },
    { "No, because", TRUE, FALSE },
    { "The answer is no.", FALSE, TRUE },
    { "9 is not a multiple of 2", FALSE, TRUE },
    { "Only a note.", TRUE, FALSE },
    { "Can you get", FALSE, FALSE },
  };

  for (gboolean compact = FALSE; compact <= TRUE; compact++)
    {
      g_autofree char *questions =
          print_text (worksheet, (JugPrintoutOptions){ a4, JUG_PRINTOUT_QUESTIONS, compact });
      g_autofree char *key =
          print_text (worksheet, (JugPrintoutOptions){ a4, JUG_PRINTOUT_KEY, compact });

      for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
        {
          g_test_message ("%s", cases[i].text);
          g_assert_cmpint (strstr (questions, cases[i].text) != NULL, ==, cases[i].asked);
          g_assert_cmpint (strstr (key, cases[i].text) != NULL, ==, cases[i].in_key);
        }
    }
}

static void
test_every_lesson_fits (void)
{
  for (guint i = 0; jug_lesson_get (i) != NULL; i++)
    {
      g_autoptr (JugSet) set = jug_lesson_load (jug_lesson_get (i));
      g_autoptr (JugWorksheet) worksheet = jug_worksheet_new (set, TRUE, 0, NULL, NULL, NULL);
      g_autofree char *text = print_text (worksheet, (JugPrintoutOptions){ letter });

      g_assert_cmpuint (jug_test_count (text, "Answer:") + jug_test_count (text, "No, because")
                            + jug_test_count (text, "Solved."),
                        ==, jug_set_get_size (set));
      g_assert_null (strstr (text, "{answer}"));
    }
}

static char *
repeat (const char *text, guint count)
{
  GString *all = g_string_new (NULL);

  for (guint i = 0; i < count; i++)
    g_string_append (all, text);
  return g_string_free (all, FALSE);
}

/* Each text is as long as a set allows, and together they are longer than a page. */
static void
test_long_texts_lose_nothing (void)
{
  static const char *const letters[] = { "Œ", "壶", "Œ\u2028" };

  for (guint i = 0; i < G_N_ELEMENTS (letters); i++)
    for (gboolean compact = FALSE; compact <= TRUE; compact++)
      {
        gsize count = i == 2 ? 100 : JUG_MAX_TEXT;
        const char *letter_alone = i == 2 ? letters[0] : letters[i];
        g_autofree char *text = repeat (letters[i], count);
        g_autofree char *set = g_strdup_printf (
            "3 5 to 4\n#: note %s\n#: question %s\n#: explain %s\n#: teacher %s\n%s: 3 5 to 4\n",
            text, text, text, text, text);
        g_autoptr (JugWorksheet) worksheet = make (set);
        g_autofree char *questions =
            print_text (worksheet, (JugPrintoutOptions){ letter, JUG_PRINTOUT_QUESTIONS, compact });
        g_autofree char *key =
            print_text (worksheet, (JugPrintoutOptions){ letter, JUG_PRINTOUT_KEY, compact });

        g_assert_cmpuint (jug_test_count (questions, letter_alone), ==, 3 * count);
        g_assert_cmpuint (jug_test_count (key, letter_alone), ==, 4 * count);
      }
}

static void
test_heading (void)
{
  g_autoptr (JugWorksheet) worksheet = make ("3 5 to 4\n");
  g_autofree char *word = repeat ("Œ", 900);
  const char *const cases[][2] = {
    { " Year 9\n<b>Tuesday</b>\xff", "Year 9 <b>Tuesday</b>" },
    { " \t", "Water-Jug Puzzles" },
    { NULL, "Water-Jug Puzzles" },
  };
  g_autofree char *text = print_text (worksheet, (JugPrintoutOptions){ a4, .heading = word });

  g_assert_cmpuint (jug_test_count (strstr (text, "Page 1 of"), "Œ"), >=, 900);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (GStrv) pages =
          print_with (worksheet, (JugPrintoutOptions){ a4, .heading = cases[i][0] });

      g_assert_cmpuint (jug_test_count (pages[0], cases[i][1]), ==, 2);
    }
}

static void
test_compact_puts_eight_on_a_page (void)
{
  g_autoptr (JugWorksheet) worksheet = jug_worksheet_new_random (8, 1, NULL, NULL, NULL);
  g_auto (GStrv) pages =
      print_with (worksheet, (JugPrintoutOptions){ letter, JUG_PRINTOUT_QUESTIONS, TRUE });

  g_assert_cmpuint (g_strv_length (pages), ==, 1);
  g_assert_cmpuint (jug_test_count (pages[0], "Solved. Number of moves:"), ==, 8);
  g_assert_null (strstr (pages[0], "Start"));
  g_assert_null (strstr (pages[0], "grid"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/worksheet/key-has-its-own-pages", test_key_has_its_own_pages);
  g_test_add_func ("/worksheet/question-gives-nothing-away", test_question_gives_nothing_away);
  g_test_add_func ("/worksheet/every-move-has-a-row", test_every_move_has_a_row);
  g_test_add_func ("/worksheet/room-holds-any-solution", test_room_holds_any_solution);
  g_test_add_func ("/worksheet/too-many-rows-get-a-note", test_too_many_rows_get_a_note);
  g_test_add_func ("/worksheet/bad-lines-are-refused", test_bad_lines_are_refused);
  g_test_add_func ("/worksheet/awkward-puzzles-fit", test_awkward_puzzles_fit);
  g_test_add_func ("/worksheet/library-fits", test_library_fits);
  g_test_add_func ("/worksheet/seed-repeats-the-puzzles", test_seed_repeats_the_puzzles);
  g_test_add_func ("/worksheet/random-puzzles-share-pages", test_random_puzzles_share_pages);
  g_test_add_func ("/worksheet/small-seeds-keep-their-puzzles",
                   test_small_seeds_keep_their_puzzles);
  g_test_add_func ("/worksheet/every-bit-of-a-seed-counts", test_every_bit_of_a_seed_counts);
  g_test_add_func ("/worksheet/key-starts-on-a-new-sheet", test_key_starts_on_a_new_sheet);
  g_test_add_func ("/worksheet/lesson-pages", test_lesson_pages);
  g_test_add_func ("/worksheet/every-lesson-fits", test_every_lesson_fits);
  g_test_add_func ("/worksheet/long-texts-lose-nothing", test_long_texts_lose_nothing);
  g_test_add_func ("/worksheet/heading", test_heading);
  g_test_add_func ("/worksheet/compact-puts-eight-on-a-page", test_compact_puts_eight_on_a_page);
  g_test_add_func ("/worksheet/refusals", test_refusals);
  return jug_test_run_in_folder ();
}
