#include "core/homework/jug-marking.h"

#include <glib/gi18n-lib.h>

static void
pupil_free (gpointer data)
{
  JugPupil *pupil = data;

  g_free (pupil->name);
  g_free (pupil->file);
  g_free (pupil->marks);
  g_free (pupil);
}

static void
unmarked_free (gpointer data)
{
  JugUnmarked *unmarked = data;

  g_free (unmarked->file);
  g_free (unmarked->reason);
  g_free (unmarked);
}

static void
marking_clear (gpointer data)
{
  JugMarking *self = data;

  jug_set_free (self->set);
  g_ptr_array_unref (self->markers);
  g_ptr_array_unref (self->pupils);
  g_ptr_array_unref (self->unmarked);
}

JugMarking *
jug_marking_ref (JugMarking *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
jug_marking_unref (JugMarking *self)
{
  g_atomic_rc_box_release_full (self, marking_clear);
}

/* Takes @reason. */
static void
leave_unmarked (JugMarking *self, const JugHandIn *hand_in, char *reason, gboolean is_copy)
{
  JugUnmarked unmarked = { g_strdup (hand_in->file), reason, is_copy };

  g_ptr_array_add (self->unmarked, g_memdup2 (&unmarked, sizeof unmarked));
}

/* @places has the number, from 1, of each page of the set by its name. */
static gboolean
belongs (const JugHandIn *hand_in, GHashTable *places)
{
  guint shared = 0;

  for (char **page = hand_in->pages; *page != NULL; page++)
    shared += g_hash_table_contains (places, *page);
  return 2 * shared >= hand_in->attempts->len;
}

static void
add_pupil (JugMarking *self, const JugHandIn *hand_in, GHashTable *places,
           GCancellable *cancellable)
{
  static const JugPupilMark missing = { JUG_MARKED_MISSING };
  JugPupil pupil = { g_strdup (hand_in->pupil != NULL ? hand_in->pupil : hand_in->file),
                     g_strdup (hand_in->file), g_new (const JugPupilMark *, self->markers->len) };

  for (guint i = 0; i < self->markers->len; i++)
    pupil.marks[i] = &missing;
  for (guint i = 0; i < hand_in->attempts->len; i++)
    {
      guint place = GPOINTER_TO_UINT (g_hash_table_lookup (places, hand_in->pages[i]));

      if (place-- == 0)
        continue;
      pupil.marks[place] =
          jug_marker_mark (self->markers->pdata[place], hand_in->attempts->pdata[i], cancellable);
      pupil.n_right += jug_pupil_mark_is_right (pupil.marks[place]);
    }
  g_ptr_array_add (self->pupils, g_memdup2 (&pupil, sizeof pupil));
}

/* Hand-ins without a name are never copies: two pupils may well have done the same. */
static char *
summarise_work (const JugHandIn *hand_in)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s\r%s", hand_in->pupil != NULL ? hand_in->pupil : "",
                   hand_in->pupil != NULL ? "" : hand_in->file);
  for (guint i = 0; i < hand_in->attempts->len; i++)
    if (hand_in->attempts->pdata[i] != NULL)
      g_string_append_printf (text, "\r%s\r%s", hand_in->pages[i],
                              (char *) hand_in->attempts->pdata[i]);
  return g_string_free (text, FALSE);
}

static void
mark_hand_ins (JugMarking *self, JugClassWork *work, GCancellable *cancellable)
{
  g_auto (GStrv) pages = jug_class_work_name_pages (work, self->set);
  g_autoptr (GHashTable) places = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) originals = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; pages[i] != NULL; i++)
    g_hash_table_insert (places, pages[i], GUINT_TO_POINTER (i + 1));
  for (guint i = 0; i < work->hand_ins->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const JugHandIn *hand_in = work->hand_ins->pdata[i];
      g_autofree char *summary = hand_in->problem == NULL ? summarise_work (hand_in) : NULL;
      const char *original = summary != NULL ? g_hash_table_lookup (originals, summary) : NULL;

      if (hand_in->problem != NULL)
        leave_unmarked (self, hand_in, g_strdup (hand_in->problem), FALSE);
      else if (!belongs (hand_in, places))
        leave_unmarked (self, hand_in, g_strdup (_ ("It is from another set")), FALSE);
      else if (original != NULL)
        /* Translators: %s is a file. */
        leave_unmarked (self, hand_in, g_strdup_printf (_ ("It is a copy of “%s”"), original),
                        TRUE);
      else
        {
          g_hash_table_insert (originals, g_steal_pointer (&summary), hand_in->file);
          add_pupil (self, hand_in, places, cancellable);
        }
    }
}

static int
compare_pupils (gconstpointer a, gconstpointer b, gpointer keys)
{
  return strcmp (g_hash_table_lookup (keys, *(JugPupil *const *) a),
                 g_hash_table_lookup (keys, *(JugPupil *const *) b));
}

/* Sorting is stable, so namesakes end side by side in the order of their files. */
static void
sort_and_tell_apart (GPtrArray *pupils)
{
  g_autoptr (GHashTable) keys = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  for (guint i = 0; i < pupils->len; i++)
    {
      g_autofree char *name = g_utf8_casefold (((JugPupil *) pupils->pdata[i])->name, -1);

      g_hash_table_insert (keys, pupils->pdata[i], g_utf8_collate_key_for_filename (name, -1));
    }
  g_ptr_array_sort_with_data (pupils, compare_pupils, keys);
  for (guint i = 0; i < pupils->len; i++)
    if ((i > 0 && compare_pupils (pupils->pdata + i - 1, pupils->pdata + i, keys) == 0)
        || (i + 1 < pupils->len
            && compare_pupils (pupils->pdata + i, pupils->pdata + i + 1, keys) == 0))
      {
        JugPupil *pupil = pupils->pdata[i];
        g_autofree char *name = pupil->name;

        pupil->name = g_strdup_printf (C_ ("pupil and file", "%1$s (%2$s)"), name, pupil->file);
      }
}

JugMarking *
jug_marking_new (const JugSet *set, JugClassWork *work, GCancellable *cancellable)
{
  g_autoptr (JugMarking) self = g_atomic_rc_box_new0 (JugMarking);
  const JugSet *chosen = set != NULL ? set : jug_class_work_get_commonest_set (work);

  self->set = chosen != NULL ? jug_set_copy (chosen) : jug_set_new ();
  self->markers = g_ptr_array_new_with_free_func ((GDestroyNotify) jug_marker_free);
  self->pupils = g_ptr_array_new_with_free_func (pupil_free);
  self->unmarked = g_ptr_array_new_with_free_func (unmarked_free);
  for (guint i = 0; i < jug_set_get_size (self->set); i++)
    {
      JugMarker *marker = jug_marker_new (self->set, i, cancellable);

      if (marker == NULL)
        return NULL;
      g_ptr_array_add (self->markers, marker);
    }
  mark_hand_ins (self, work, cancellable);
  sort_and_tell_apart (self->pupils);
  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&self);
}
