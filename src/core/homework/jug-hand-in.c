#include "core/homework/jug-hand-in.h"

#include "core/play/jug-written.h"

char *
jug_attempt_fold (const char *attempt)
{
  return g_strstrip (g_strdelimit (jug_text_fold (attempt), ".!", ' '));
}

gboolean
jug_attempt_says_impossible (const char *attempt)
{
  g_autofree char *word = jug_attempt_fold (attempt);

  return g_str_equal (word, "impossible");
}

static void
gather_attempt (const JugProperty *property, guint line, gpointer data)
{
  GString *text = data;

  if (property->key == JUG_KEY_ATTEMPT && *property->value != '\0')
    g_string_append (g_string_append (text, text->len > 0 ? "\n" : ""), property->value);
}

char *
jug_hand_in_dup_attempt (const JugSet *set, guint index)
{
  GString *text = g_string_new (NULL);

  jug_set_foreach_property (set, index, gather_attempt, text);
  return g_string_free (text, text->len == 0);
}

typedef struct
{
  char *name;
  guint rival;
} PupilSearch;

static void
find_pupil (const JugProperty *property, guint line, gpointer data)
{
  PupilSearch *search = data;

  if (property->key != JUG_KEY_PUPIL || *property->value == '\0')
    return;
  if (search->name == NULL)
    search->name = g_strdup (property->value);
  else if (search->rival == 0 && !g_str_equal (search->name, property->value))
    search->rival = line;
}

/* The name moves with the first puzzle when that is moved, so it may be anywhere. */
char *
jug_hand_in_dup_pupil (const JugSet *set, guint *rival)
{
  PupilSearch search = { NULL };

  for (guint i = 0; i < jug_set_get_size (set); i++)
    jug_set_foreach_property (set, i, find_pupil, &search);
  if (rival != NULL)
    *rival = search.rival;
  return search.name != NULL ? jug_line_shorten (search.name) : NULL;
}

gboolean
jug_set_is_hand_in (const JugSet *set)
{
  for (guint i = 0; i < jug_set_get_size (set); i++)
    if (jug_set_find_property (set, i, JUG_KEY_PUPIL) > 0
        || jug_set_find_property (set, i, JUG_KEY_ATTEMPT) > 0)
      return TRUE;
  return FALSE;
}

/* Lower is better: the cost of a win, then a claim of impossible, then anything else. */
static JugWide
rank (const JugPuzzle *puzzle, const char *attempt)
{
  g_autoptr (JugWritten) written = jug_written_parse (puzzle, attempt, NULL);
  JugWide worst = (JugWide) 1 << 120;
  JugState last;

  if (written == NULL)
    return worst - jug_attempt_says_impossible (attempt);
  last = jug_solution_get_state (written->attempt, jug_solution_get_length (written->attempt));
  return written->fault.kind == JUG_FAULT_NONE && jug_puzzle_is_goal (puzzle, &last)
             ? jug_integer_get_wide (jug_solution_get_cost (written->attempt))
             : worst;
}

static char *
choose_attempt (const JugSet *set, guint index, JugWorkLookup look_up, gpointer data)
{
  g_autoptr (JugLessonPage) page = jug_lesson_page_new (set, index);
  g_autofree char *kept = jug_hand_in_dup_attempt (set, index);
  g_autofree char *fresh = look_up (&page->fact, data);
  const JugPuzzle *puzzle = &page->fact.puzzle;

  if (kept != NULL
      && (fresh == NULL || page->fact.reply != JUG_REPLY_POURED
          || rank (puzzle, kept) < rank (puzzle, fresh)))
    return g_steal_pointer (&kept);
  return g_steal_pointer (&fresh);
}

static void
append_property (GString *text, JugKey key, const char *value)
{
  g_autofree char *line = jug_line_write_property (key, value);

  if (line != NULL)
    g_string_append_printf (text, "%s\n", line);
}

static void
copy_property (const JugProperty *property, guint line, gpointer text)
{
  JugKey key = property->key;

  if (key != JUG_KEY_TEACHER && key != JUG_KEY_UNKNOWN && key != JUG_KEY_PUPIL
      && key != JUG_KEY_ATTEMPT)
    append_property (text, key, property->value);
}

JugSet *
jug_hand_in_new (const JugSet *set, const char *pupil, JugWorkLookup look_up, gpointer data,
                 GError **error)
{
  GString *text = g_string_new (NULL);
  g_autoptr (GBytes) bytes = NULL;

  append_property (text, JUG_KEY_PUPIL, pupil);
  for (guint i = 0; i < jug_set_get_size (set); i++)
    {
      g_autofree char *attempt = choose_attempt (set, i, look_up, data);
      g_auto (GStrv) lines = g_strsplit (attempt != NULL ? attempt : "", "\n", -1);
      g_autofree char *notation = jug_notation_print (jug_set_get_puzzle (set, i));
      g_autofree char *puzzle = jug_line_retitle (notation, jug_set_get_title (set, i));

      g_string_append_c (text, '\n');
      jug_set_foreach_property (set, i, copy_property, text);
      for (char **line = lines; *line != NULL; line++)
        append_property (text, JUG_KEY_ATTEMPT, *line);
      g_string_append_printf (text, "%s\n", puzzle);
    }
  bytes = g_string_free_to_bytes (text);
  return jug_set_parse (bytes, error);
}
