#include "app/jug-speech.h"

/* Long enough for a quick answer to replace “Thinking…”. */
#define GATHER_MS 120

/* Orca reads a newly focused widget's description itself. If the news were there by then, it would
 * be spoken twice. */
#define AFTER_FOCUS_MS 1000

/* One for each window. */
typedef struct
{
  GtkWindow *window;
  GQueue sources; /* of widgets, each with its "news" */
  guint timer;
  GWeakRef bearer; /* the focus, while the description it gives is not its own */
  gboolean padded;
} WindowSpeech;

static void
set_description (gpointer widget, const char *text)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text != NULL ? text : "", -1);
}

/* The focus as a screen reader sees it: an entry, not the text inside it. */
static GtkWidget *
get_focus (GtkRoot *root)
{
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return GTK_IS_TEXT (focus) ? gtk_widget_get_parent (focus) : focus;
}

static char *
gather (WindowSpeech *speech)
{
  GString *all = g_string_new (NULL);

  while (!g_queue_is_empty (&speech->sources))
    {
      g_autoptr (GObject) source = g_queue_pop_head (&speech->sources);
      g_autofree char *news = g_object_steal_data (source, "news");

      if (news != NULL && gtk_widget_get_visible (GTK_WIDGET (source))
          && strstr (all->str, news) == NULL)
        g_string_append_printf (all, "%s\n", news);
    }
  return g_strchomp (g_string_free (all, FALSE));
}

static void
speak (gpointer data)
{
  WindowSpeech *speech = data;
  g_autofree char *news = gather (speech);
  g_autofree char *text = NULL;
  GtkWidget *focus;

  speech->timer = 0;
  if (*news == '\0')
    return;
  if (gtk_window_get_focus (speech->window) == NULL)
    gtk_widget_child_focus (GTK_WIDGET (speech->window), GTK_DIR_TAB_FORWARD);
  focus = get_focus (GTK_ROOT (speech->window));
  if (focus == NULL)
    return;

  /* The same words twice running would be no change, and so silent. */
  speech->padded = !speech->padded;
  text = g_strconcat (news, speech->padded ? " " : "", NULL);
  set_description (focus, text);
  g_weak_ref_set (&speech->bearer, focus);
}

static void
on_focus_moved (WindowSpeech *speech)
{
  g_autoptr (GObject) bearer = g_weak_ref_get (&speech->bearer);

  g_clear_handle_id (&speech->timer, g_source_remove);
  speech->timer = g_timeout_add_once (AFTER_FOCUS_MS, speak, speech);

  /* Old news must not be read out when the focus returns: it may be an answer now hidden. */
  if (bearer != NULL && GTK_WIDGET (bearer) != get_focus (GTK_ROOT (speech->window)))
    {
      set_description (bearer, g_object_get_data (bearer, "description"));
      g_weak_ref_set (&speech->bearer, NULL);
    }
}

static void
fall_silent (WindowSpeech *speech)
{
  g_clear_handle_id (&speech->timer, g_source_remove);
  g_free (gather (speech));
}

static void
speech_free (gpointer data)
{
  WindowSpeech *speech = data;

  fall_silent (speech);
  g_weak_ref_clear (&speech->bearer);
  g_free (speech);
}

static WindowSpeech *
get_speech (GtkRoot *root)
{
  WindowSpeech *speech = g_object_get_data (G_OBJECT (root), "speech");

  if (speech == NULL)
    {
      speech = g_new0 (WindowSpeech, 1);
      speech->window = GTK_WINDOW (root);
      g_object_set_data_full (G_OBJECT (root), "speech", speech, speech_free);
      g_signal_connect_swapped (root, "notify::focus-widget", G_CALLBACK (on_focus_moved), speech);
      g_signal_connect_swapped (root, "unrealize", G_CALLBACK (fall_silent), speech);
    }
  return speech;
}

void
jug_announce (gpointer source, const char *text)
{
  GtkRoot *root = gtk_widget_get_root (source);
  WindowSpeech *speech;

  g_object_set_data_full (source, "news", g_strdup (text), g_free);
  if (text == NULL || root == NULL)
    return;
  speech = get_speech (root);
  if (!g_queue_remove (&speech->sources, source))
    g_object_ref (source);
  g_queue_push_tail (&speech->sources, source);
  if (speech->timer == 0)
    speech->timer = g_timeout_add_once (GATHER_MS, speak, speech);
}

void
jug_describe (gpointer widget, const char *text)
{
  gboolean focused = widget == get_focus (gtk_widget_get_root (widget));

  if (g_strcmp0 (text, g_object_get_data (widget, "description")) == 0)
    return;
  g_object_set_data_full (widget, "description", g_strdup (text), g_free);
  jug_announce (widget, focused ? text : NULL);
  if (!focused || text == NULL)
    set_description (widget, text);
  else
    g_weak_ref_set (&get_speech (gtk_widget_get_root (widget))->bearer, widget);
}
