/* Holds each page of the course to its pictures. */
#include "core/lessons/jug-course.h"
#include "explain/play/jug-lesson-words.h"
#include "support/jug-test-picture.h"

/* Adds each number in @text to @numbers. */
static void
add_numbers (GHashTable *numbers, const char *text)
{
  g_auto (GStrv) parts = g_regex_split_simple ("[^0-9]+", text != NULL ? text : "", 0, 0);

  for (char **part = parts; *part != NULL; part++)
    if (**part != '\0')
      g_hash_table_add (numbers, g_strdup (*part));
}

static void
add_drawn (GHashTable *numbers, const JugView *view, JugScene *scene, const JugChoices *choices,
           guint64 last)
{
  g_autoptr (JugPicture) picture = jug_picture_new (view, scene, choices, NULL);

  g_assert_null (picture->unavailable_reason);
  jug_test_check_picture (picture);
  for (guint64 step = 0; step <= MIN (last, jug_picture_get_length (picture)); step++)
    {
      g_autoptr (GArray) drawn =
          jug_test_record (picture, jug_test_get_screen (JUG_TEST_LAPTOP), (JugMoment){ step });

      for (guint i = 0; i < drawn->len; i++)
        add_numbers (numbers, g_array_index (drawn, JugDrawn, i).text);
    }
}

static void
add_illustration (GHashTable *numbers, JugIllustration given)
{
  g_auto (JugIllustration) shown = given;
  g_autoptr (JugOutcome) outcome = shown.revealed ? jug_fact_solve (&shown.puzzle) : NULL;
  g_autoptr (JugScene) scene = jug_scene_new (&shown.puzzle, outcome, shown.path, NULL);
  JugPageViews views = jug_page_views_make (&shown, scene);
  g_autoptr (JugScene) own = views.scene;

  scene->concealed = !shown.revealed;
  g_assert_cmpstr (views.picture != NULL ? views.picture->id : "jugs", ==, shown.picture.view);
  if (views.jugs)
    add_drawn (numbers, views.beside != NULL ? views.beside : jug_view_get_jugs (scene), scene,
               &views.choices, JUG_ANY_STEP);
  if (views.picture != NULL)
    add_drawn (numbers, views.picture, own, &views.choices, shown.picture.step);
}

/* Such as “2 × 11 − 3 × 7 = 1”. Adds their results to @numbers, and returns how many. */
static guint
check_sums (GHashTable *numbers, const char *text)
{
  g_autoptr (GRegex) pattern =
      g_regex_new ("(\\d+)(?: × (\\d+))?(?: − (\\d+)(?: × (\\d+))?)? = (\\d+)", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  guint count = 0;

  for (g_regex_match (pattern, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL), count++)
    {
      gint64 n[] = { 0, 1, 0, 1, 0 };

      for (int i = 0; i < 5; i++)
        {
          g_autofree char *digits = g_match_info_fetch (match, i + 1);

          n[i] = *digits != '\0' ? g_ascii_strtoll (digits, NULL, 10) : n[i];
        }
      g_assert_cmpint (n[0] * n[1] - n[2] * n[3], ==, n[4]);
      g_hash_table_add (numbers, g_match_info_fetch (match, 5));
    }
  return count;
}

/* Every number of an explanation is in its picture, its question or its answer, or is worked out.
 */
static guint
check_page (const JugLessonPage *page)
{
  g_autoptr (GHashTable) shown = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) said = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *explanation = jug_say_explanation (page);
  g_autofree char *answer = jug_say_answer (&page->fact);
  g_autofree const char **numbers = NULL;
  guint sums = check_sums (shown, explanation);

  add_illustration (said, jug_illustrate_question (&page->fact, &page->asked));
  g_hash_table_remove_all (said);
  add_illustration (shown, jug_illustrate_answer (&page->fact, &page->asked, &page->then));
  add_numbers (shown, page->question);
  add_numbers (shown, page->note);
  add_numbers (shown, answer);
  add_numbers (said, explanation);
  numbers = (const char **) g_hash_table_get_keys_as_array (said, NULL);
  for (const char **number = numbers; *number != NULL; number++)
    if (!g_hash_table_contains (shown, *number))
      jug_test_complain ("%s is not in the picture for “%s”", *number, explanation);
  return sums;
}

static void
test_pictures_show_what_the_text_says (void)
{
  guint sums = 0;

  for (guint i = 0; jug_lesson_get (i) != NULL; i++)
    {
      g_autoptr (JugSet) set = jug_lesson_load (jug_lesson_get (i));
      g_auto (GStrv) problems = jug_set_list_problems (set, jug_view_check, NULL);

      g_assert_cmpstr (problems[0], ==, NULL);
      for (guint p = 0; p < jug_set_get_size (set); p++)
        {
          g_autoptr (JugLessonPage) page = jug_lesson_page_new (set, p);

          sums += check_page (page);
        }
    }
  g_assert_cmpuint (sums, >, 5);
}

static void
test_replies_are_drawn_without_collisions (void)
{
  static const struct
  {
    const char *view, *puzzle;
    JugChoices choices;
  } cases[] = {
    { "jugfuls", "7 11 to 1", { .work = { 1, 1, 1 } } },
    { "jugfuls", "7 11 to 1", { .work = { 0, 1, 12 } } },
    { "jugfuls", "999983 1000000 to 1", { .work = { 0, 1000000 } } },
    { "jugfuls", "2000 22000 to 2000", { .work = { 0, 12 } } },
    { "ways", "997 1000 to 1", { .work = { 0, 999333, 1000001 } } },
    { "ways", "1/3 1/2 to 1/6", { .work = { 1, 1, JUG_NOT_GUESSED } } },
    { "scoop", "6 10 to 9", { .work = { 0 } } },
    { "scoop", "6 10 15 to 0 7 _", { .work = { 4 } } },
    { "scoop", "2 4 6 8 10 12 14 1000000000000 to 7", { .work = { 2 } } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (JugPicture) picture =
          jug_test_prepare (cases[i].view, cases[i].puzzle, &cases[i].choices);

      jug_test_check_picture (picture);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/course/pictures-show-what-the-text-says",
                   test_pictures_show_what_the_text_says);
  g_test_add_func ("/course/replies-are-drawn-without-collisions",
                   test_replies_are_drawn_without_collisions);
  return g_test_run ();
}
