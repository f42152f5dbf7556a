#include "core/homework/jug-class-work.h"

#include <glib/gi18n-lib.h>

#define FOLDER_DEPTH 3 /* a school's site gives each pupil a folder, or one for each version */

typedef struct _JugCarriedSet
{
  JugSet *set;
  guint count;
} JugCarriedSet;

static void
carried_set_free (gpointer data)
{
  JugCarriedSet *carried = data;

  jug_set_free (carried->set);
  g_free (carried);
}

static void
hand_in_free (gpointer data)
{
  JugHandIn *hand_in = data;

  g_free (hand_in->file);
  g_free (hand_in->problem);
  g_free (hand_in->pupil);
  g_strfreev (hand_in->pages);
  g_clear_pointer (&hand_in->attempts, g_ptr_array_unref);
  g_free (hand_in);
}

JugClassWork *
jug_class_work_new (void)
{
  JugClassWork *self = g_new0 (JugClassWork, 1);

  self->hand_ins = g_ptr_array_new_with_free_func (hand_in_free);
  self->page_names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->sets = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, carried_set_free);
  return self;
}

void
jug_class_work_free (JugClassWork *self)
{
  g_ptr_array_unref (self->hand_ins);
  g_hash_table_unref (self->page_names);
  g_hash_table_unref (self->sets);
  g_free (self);
}

static char *
print_without_words (JugPuzzle puzzle)
{
  memset (puzzle.name, 0, sizeof puzzle.name);
  memset (puzzle.unit_name, 0, sizeof puzzle.unit_name);
  puzzle.fractions = TRUE;
  return jug_notation_print (&puzzle);
}

/* Reading a fact may take a search, so each is read once for the whole class. */
static const char *
name_page (JugClassWork *self, const JugSet *set, guint index)
{
  g_autofree char *puzzle = print_without_words (*jug_set_get_puzzle (set, index));
  g_autofree char *asked = jug_set_dup_property (set, index, JUG_KEY_ANSWER);
  g_autofree char *typed = g_strjoin (": ", puzzle, asked, NULL);
  char *name = g_hash_table_lookup (self->page_names, typed);

  if (name == NULL)
    {
      g_autoptr (JugLessonPage) page = jug_lesson_page_new (set, index);
      g_autofree char *fact = jug_fact_to_notation (&page->fact);

      name = g_strjoin (": ", puzzle, fact, NULL);
      g_hash_table_insert (self->page_names, g_steal_pointer (&typed), name);
    }
  return name;
}

GStrv
jug_class_work_name_pages (JugClassWork *self, const JugSet *set)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (g_str_hash, g_str_equal);
  GStrv names = g_new0 (char *, jug_set_get_size (set) + 1);

  for (guint i = 0; i < jug_set_get_size (set); i++)
    {
      const char *name = name_page (self, set, i);
      guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, name)) + 1;

      g_hash_table_insert (counts, (char *) name, GUINT_TO_POINTER (count));
      names[i] = g_strdup_printf ("%s #%u", name, count);
    }
  return names;
}

static int
compare_texts (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static void
count_set (JugClassWork *self, const JugSet *set, GStrv pages)
{
  g_auto (GStrv) sorted = g_strdupv (pages);
  g_autofree char *name = NULL;
  JugCarriedSet *carried;

  qsort (sorted, jug_set_get_size (set), sizeof *sorted, compare_texts);
  name = g_strjoinv ("\n", sorted);
  carried = g_hash_table_lookup (self->sets, name);
  if (carried == NULL)
    {
      carried = g_memdup2 (&(JugCarriedSet){ jug_set_copy (set) }, sizeof *carried);
      g_hash_table_insert (self->sets, g_steal_pointer (&name), carried);
    }
  carried->count++;

  /* Of two that are equally common, the smaller may be a file that was cut short. */
  if (self->commonest == NULL || carried->count > self->commonest->count
      || (carried->count == self->commonest->count
          && jug_set_get_size (set) > jug_set_get_size (self->commonest->set)))
    self->commonest = carried;
}

const JugSet *
jug_class_work_get_commonest_set (const JugClassWork *self)
{
  return self->commonest != NULL ? self->commonest->set : NULL;
}

static JugHandIn *
add_file (JugClassWork *self, const char *file)
{
  JugHandIn *hand_in = g_new0 (JugHandIn, 1);
  g_autofree char *valid = g_utf8_make_valid (file, -1);

  hand_in->file = jug_text_quote (valid);
  g_ptr_array_add (self->hand_ins, hand_in);
  return hand_in;
}

static char *
say_problem (const JugSet *set, guint rival)
{
  guint line = rival;
  const char *cause = jug_set_get_n_problems (set) > 0 ? jug_set_get_problem (set, 0, &line)
                      : rival > 0                      ? _ ("This is a second pupil’s name")
                                                       : NULL;

  if (cause != NULL)
    return g_strdup_printf (_ ("Line %1$u: %2$s"), line, cause);
  if (jug_set_get_size (set) == 0)
    return g_strdup (_ ("It has no puzzles"));
  return jug_set_is_hand_in (set) ? NULL
                                  : g_strdup (_ ("It is a set with no pupil’s name or attempts"));
}

void
jug_class_work_add (JugClassWork *self, const char *file, const JugSet *set)
{
  JugHandIn *hand_in = add_file (self, file);
  guint rival;
  g_autofree char *pupil = jug_hand_in_dup_pupil (set, &rival);

  hand_in->problem = say_problem (set, rival);
  if (hand_in->problem != NULL)
    return;
  hand_in->pupil = pupil != NULL ? jug_text_quote (pupil) : NULL;
  hand_in->pages = jug_class_work_name_pages (self, set);
  hand_in->attempts = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < jug_set_get_size (set); i++)
    g_ptr_array_add (hand_in->attempts, jug_hand_in_dup_attempt (set, i));
  count_set (self, set, hand_in->pages);
}

/* A phone may save “Ann.jugs” as “Ann.jugs.txt”. */
static gboolean
is_named_like_a_set (GFileInfo *info)
{
  g_autofree char *name = g_ascii_strdown (g_file_info_get_name (info), -1);

  return g_str_has_suffix (name, ".jugs") || g_str_has_suffix (name, ".jugs.txt");
}

/* Adds to @found the files in @folder, and to @inner its folders. Returns whether it is one. */
static gboolean
list_folder (GFile *folder, GHashTable *found, GPtrArray *inner, GCancellable *cancellable)
{
  g_autoptr (GFileEnumerator) children =
      g_file_enumerate_children (folder, "standard::name,standard::type", 0, cancellable, NULL);
  GFileInfo *info;
  GFile *child;

  while (children != NULL && g_file_enumerator_iterate (children, &info, &child, cancellable, NULL)
         && info != NULL)
    if (*g_file_info_get_name (info) == '.')
      continue;
    else if (g_file_info_get_file_type (info) == G_FILE_TYPE_DIRECTORY)
      g_ptr_array_add (inner, g_object_ref (child));
    else if (g_file_info_get_file_type (info) != G_FILE_TYPE_SPECIAL && is_named_like_a_set (info))
      g_hash_table_add (found, g_object_ref (child));
  return children != NULL;
}

/* What cannot be listed is taken for a file, so that reading it says what is wrong. */
static GHashTable *
find_files (GListModel *files, GCancellable *cancellable)
{
  GHashTable *found =
      g_hash_table_new_full (g_file_hash, (GEqualFunc) g_file_equal, g_object_unref, NULL);
  g_autoptr (GPtrArray) queue = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (files); i++)
    g_ptr_array_add (queue, g_list_model_get_item (files, i));
  for (guint depth = 0, i = 0; depth <= FOLDER_DEPTH; depth++)
    for (guint end = queue->len; i < end; i++)
      if (!list_folder (queue->pdata[i], found, queue, cancellable))
        g_hash_table_add (found, g_object_ref (queue->pdata[i]));
  return found;
}

/* NULL if no one folder holds them all. */
static GFile *
find_common_folder (GList *files)
{
  GFile *folder = files != NULL ? g_file_get_parent (files->data) : NULL;

  for (GList *link = files; link != NULL; link = link->next)
    while (folder != NULL && !g_file_has_prefix (link->data, folder))
      {
        g_autoptr (GFile) inner = folder;

        folder = g_file_get_parent (inner);
      }
  return folder;
}

/* In this order, of “Ann.jugs” and “Ann (1).jugs” the second is the copy. */
static int
compare_files (gconstpointer a, gconstpointer b)
{
  g_autofree char *first = g_file_get_parse_name ((GFile *) a);
  g_autofree char *second = g_file_get_parse_name ((GFile *) b);
  g_autofree char *first_key = g_utf8_collate_key_for_filename (first, -1);
  g_autofree char *second_key = g_utf8_collate_key_for_filename (second, -1);

  return strcmp (first_key, second_key);
}

static void
load_file (JugClassWork *self, GFile *file, GFile *folder, GFile *set_file,
           GCancellable *cancellable)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JugSet) set = jug_set_load (file, cancellable, &error);
  g_autofree char *whole = g_file_get_parse_name (file);
  g_autofree char *name =
      folder != NULL ? g_file_get_relative_path (folder, file) : g_strdup (whole);
  g_autofree char *prefix = g_strconcat (whole, ": ", NULL);
  g_autofree char *message = set == NULL ? g_utf8_make_valid (error->message, -1) : NULL;
  const char *named = set == NULL ? strstr (message, prefix) : NULL;

  if (set != NULL && set_file != NULL && g_file_equal (file, set_file) && !jug_set_is_hand_in (set))
    return;
  if (set != NULL)
    jug_class_work_add (self, name, set);
  else
    add_file (self, name)->problem =
        jug_text_quote (named != NULL ? named + strlen (prefix) : message);
}

JugClassWork *
jug_class_work_load (GListModel *files, GFile *set_file, GCancellable *cancellable)
{
  JugClassWork *self = jug_class_work_new ();
  g_autoptr (GHashTable) found = find_files (files, cancellable);
  g_autoptr (GList) sorted = NULL;
  g_autoptr (GFile) folder = NULL;

  sorted = g_list_sort (g_hash_table_get_keys (found), compare_files);
  folder = find_common_folder (sorted);
  for (GList *link = sorted; link != NULL && !g_cancellable_is_cancelled (cancellable);
       link = link->next)
    load_file (self, link->data, folder, set_file, cancellable);
  return self;
}
