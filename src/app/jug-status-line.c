#include "app/jug-status-line.h"

#include "explain/jug-verdict-words.h"
#include "explain/jug-words.h"
#include "model/jug-signal.h"

#include <glib/gi18n.h>

static char *
say_status (JugPlay *play)
{
  JugSession *session = jug_play_get_session (play);
  JugTimeline *timeline = jug_session_get_timeline (session);
  const JugScene *scene = jug_session_get_scene (session);
  guint64 length = jug_timeline_get_length (timeline);

  if (scene->playing && jug_play_get_message (play, NULL) != NULL)
    return g_strdup (jug_play_get_message (play, NULL));
  if (length > 0 || scene->playing)
    return jug_say_position (jug_timeline_get_position (timeline), length);
  if (scene->concealed)
    return g_strdup (_ ("The answer is hidden"));
  if (scene->outcome != NULL)
    return jug_say_headline (scene->outcome);
  return g_strdup (jug_session_get_status (session) == JUG_STATUS_STOPPED
                       ? jug_session_get_message (session)
                       : _ ("Solving…"));
}

static void
update (GtkLabel *label)
{
  g_autofree char *status = NULL;

  if (!gtk_widget_get_visible (GTK_WIDGET (label)))
    return;
  status = say_status (g_object_get_data (G_OBJECT (label), "play"));
  gtk_label_set_label (label, status);
}

void
jug_status_line_attach (GtkLabel *label, JugPlay *play)
{
  JugSession *session = jug_play_get_session (play);

  g_object_set_data_full (G_OBJECT (label), "play", g_object_ref (play), g_object_unref);
  jug_listen (play, "changed", G_CALLBACK (update), label);
  jug_listen (session, "changed", G_CALLBACK (update), label);
  jug_listen (jug_session_get_timeline (session), "changed", G_CALLBACK (update), label);
  g_signal_connect (label, "notify::visible", G_CALLBACK (update), NULL);
  update (label);
}
