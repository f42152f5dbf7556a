#include "app/jug-transport.h"

#include "app/jug-speech.h"
#include "app/jug-ticker.h"
#include "app/jug-widgets.h"
#include "explain/jug-words.h"
#include "model/jug-signal.h"
#include "views/jugs/jug-jugs-view.h"

#include <glib/gi18n.h>

/* In the order of the list in transport.ui. */
static const double speeds[] = { 0.25, 0.5, 1, 2, 4, 16 };

struct _JugTransport
{
  GtkBox parent_instance;
  GtkButton *toggle;
  GtkRange *scrubber;
  GtkMenuButton *go_to;
  GtkLabel *label;
  GtkWidget *number;
  GtkDropDown *speed;
  JugSession *session;
  JugPictureWidget *picture;
  GtkWidget *window;
  GSimpleActionGroup *actions;
  GSignalGroup *picture_signals, *signals; /* the second are the timeline's */
  JugTimeline *timeline;
  guint64 announced;
  gboolean narrow;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (JugTransport, jug_transport, GTK_TYPE_BOX)

static char *
name_position (JugTransport *self, guint64 position)
{
  const JugPicture *picture = jug_picture_widget_get_picture (self->picture);

  if (picture != NULL && jug_picture_has_own_steps (picture))
    return picture->view->name_step (picture->data, position);
  if (picture != NULL && !picture->scene->playing && jug_timeline_get_length (self->timeline) == 0)
    return g_strdup ("");
  return jug_say_position (position, jug_timeline_get_length (self->timeline));
}

/* A focused picture describes each step itself. Steps that play by themselves are spoken only from
 * these controls, so as not to talk over a hint or a lesson. */
static void
announce (JugTransport *self, guint64 position)
{
  const JugPicture *picture = jug_picture_widget_get_picture (self->picture);
  const JugScene *scene = jug_session_get_scene (self->session);
  gboolean moved = position != self->announced;
  g_autofree char *text = NULL;

  self->announced = position;
  if (!moved || JUG_IS_PICTURE_WIDGET (gtk_window_get_focus (GTK_WINDOW (self->window)))
      || (jug_timeline_get_playing (self->timeline)
          && gtk_widget_get_focus_child (GTK_WIDGET (self)) == NULL))
    return;
  if (self->timeline == jug_session_get_timeline (self->session))
    text = jug_jugs_view.describe (NULL, scene, position);
  else if (picture != NULL)
    text = jug_picture_describe (picture, MIN (position, jug_picture_get_length (picture)));
  jug_announce (self->label, text);
}

static void
on_opened (JugTransport *self)
{
  jug_announce (self->label, NULL); /* that move was of the last puzzle */
}

static void
update (JugTransport *self)
{
  guint64 length = jug_timeline_get_length (self->timeline);
  guint64 position = jug_timeline_get_position (self->timeline);
  gboolean playing = jug_timeline_get_playing (self->timeline);
  g_autofree char *name = name_position (self, position);
  g_autofree char *longest = name_position (self, length);
  const char *icon = playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic";
  double stride = ceil ((double) length / 1000);

  self->updating = TRUE;
  gtk_adjustment_configure (gtk_range_get_adjustment (self->scrubber), (double) position, 0,
                            (double) MAX (length, 1), stride, 10 * stride, 0);
  self->updating = FALSE;
  gtk_widget_set_sensitive (GTK_WIDGET (self->scrubber), length > 0);
  gtk_widget_set_sensitive (GTK_WIDGET (self->go_to), length > 0);
  gtk_label_set_label (self->label, name);
  announce (self, position);
  gtk_label_set_width_chars (self->label,
                             self->narrow ? -1 : (int) MIN (g_utf8_strlen (longest, -1), 24));
  if (g_strcmp0 (gtk_button_get_icon_name (self->toggle), icon) != 0)
    {
      gtk_button_set_icon_name (self->toggle, icon);
      jug_set_name (GTK_WIDGET (self->toggle), playing ? _ ("Pause") : _ ("Play Moves"));
    }
  jug_enable_action (self->actions, "first", position > 0);
  jug_enable_action (self->actions, "previous", position > 0);
  jug_enable_action (self->actions, "next", position < length);
  jug_enable_action (self->actions, "last", position < length);
  jug_enable_action (self->actions, "toggle", length > 0);
  jug_enable_action (self->actions, "go-to", length > 0);
}

static void
on_speed_changed (JugTransport *self)
{
  if (self->timeline != NULL)
    jug_timeline_set_speed (self->timeline, speeds[gtk_drop_down_get_selected (self->speed)]);
}

static void
on_prepared (JugTransport *self)
{
  JugTimeline *timeline = jug_picture_widget_get_timeline (self->picture);

  if (timeline != self->timeline)
    {
      g_autoptr (JugTimeline) earlier = self->timeline;

      self->timeline = g_object_ref (timeline);
      g_signal_group_set_target (self->signals, timeline);
      jug_ticker_attach (self->window, timeline);
      on_speed_changed (self);
      /* Nothing may run on with no control to stop it. */
      if (earlier != NULL)
        jug_timeline_set_playing (earlier, FALSE);
    }
  update (self);
}

static void
on_scrubbed (JugTransport *self)
{
  double value = round (gtk_range_get_value (self->scrubber));
  guint64 length = jug_timeline_get_length (self->timeline);

  if (!self->updating)
    jug_timeline_seek (self->timeline, value >= (double) length ? length : (guint64) value);
}

static void
on_number_entered (JugTransport *self)
{
  guint64 position;
  gboolean valid = jug_read_count (self->number, &position);

  jug_set_css_class (self->number, "error", !valid);
  if (!valid)
    {
      jug_announce (self->number, _ ("Type a number, such as 4."));
      return;
    }
  jug_timeline_seek (self->timeline, position);
  gtk_menu_button_popdown (self->go_to);
}

static void
run_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  JugTransport *self = data;
  const char *name = g_action_get_name (G_ACTION (action));
  guint speed = gtk_drop_down_get_selected (self->speed);

  if (g_str_equal (name, "first") || g_str_equal (name, "last"))
    jug_timeline_seek (self->timeline, *name == 'f' ? 0 : G_MAXUINT64);
  else if (g_str_equal (name, "previous") || g_str_equal (name, "next"))
    jug_timeline_step (self->timeline, *name == 'p' ? -1 : 1);
  else if (g_str_equal (name, "toggle"))
    jug_timeline_set_playing (self->timeline, !jug_timeline_get_playing (self->timeline));
  else if (g_str_equal (name, "slower"))
    gtk_drop_down_set_selected (self->speed, MAX (speed, 1) - 1);
  else if (g_str_equal (name, "faster"))
    gtk_drop_down_set_selected (self->speed, MIN (speed + 1, G_N_ELEMENTS (speeds) - 1));
  else if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_menu_button_popup (self->go_to);
}

void
jug_transport_attach (JugTransport *self, JugSession *session, GtkWidget *window)
{
  static const GActionEntry entries[] = {
    { "first", run_action },  { "previous", run_action }, { "toggle", run_action },
    { "next", run_action },   { "last", run_action },     { "slower", run_action },
    { "faster", run_action }, { "go-to", run_action },
  };

  self->session = g_object_ref (session);
  self->window = window;
  self->actions = jug_add_actions (window, "player", entries, G_N_ELEMENTS (entries), self);
  jug_listen (session, "opened", G_CALLBACK (on_opened), self);
}

enum
{
  PROP_PICTURE = 1,
  PROP_NARROW,
};

static void
jug_transport_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  JugTransport *self = JUG_TRANSPORT (object);

  if (id == PROP_PICTURE)
    g_set_object (&self->picture, g_value_get_object (value));
  else
    self->narrow = g_value_get_boolean (value);
  g_signal_group_set_target (self->picture_signals, self->picture);
  jug_set_visible (self->scrubber, !self->narrow);
  gtk_widget_set_hexpand (GTK_WIDGET (self->go_to), self->narrow);
  on_prepared (self);
}

static void
jug_transport_dispose (GObject *object)
{
  JugTransport *self = JUG_TRANSPORT (object);

  g_clear_object (&self->signals);
  g_clear_object (&self->picture_signals);
  gtk_widget_dispose_template (GTK_WIDGET (self), JUG_TYPE_TRANSPORT);
  g_clear_object (&self->timeline);
  g_clear_object (&self->actions);
  g_clear_object (&self->picture);
  g_clear_object (&self->session);
  G_OBJECT_CLASS (jug_transport_parent_class)->dispose (object);
}

static void
jug_transport_class_init (JugTransportClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = jug_transport_dispose;
  G_OBJECT_CLASS (klass)->set_property = jug_transport_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_PICTURE,
      g_param_spec_object ("picture", NULL, NULL, JUG_TYPE_PICTURE_WIDGET, G_PARAM_WRITABLE));
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_NARROW,
      g_param_spec_boolean ("narrow", NULL, NULL, FALSE, G_PARAM_WRITABLE));
  gtk_widget_class_set_template_from_resource (widget_class, JUG_RESOURCE ("transport.ui"));
  gtk_widget_class_bind_template_child (widget_class, JugTransport, toggle);
  gtk_widget_class_bind_template_child (widget_class, JugTransport, scrubber);
  gtk_widget_class_bind_template_child (widget_class, JugTransport, go_to);
  gtk_widget_class_bind_template_child (widget_class, JugTransport, label);
  gtk_widget_class_bind_template_child (widget_class, JugTransport, number);
  gtk_widget_class_bind_template_child (widget_class, JugTransport, speed);
  gtk_widget_class_bind_template_callback (widget_class, on_scrubbed);
  gtk_widget_class_bind_template_callback (widget_class, on_number_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_speed_changed);
}

static void
jug_transport_init (JugTransport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->picture_signals = g_signal_group_new (JUG_TYPE_PICTURE_WIDGET);
  g_signal_group_connect_swapped (self->picture_signals, "prepared", G_CALLBACK (on_prepared),
                                  self);
  self->signals = g_signal_group_new (JUG_TYPE_TIMELINE);
  g_signal_group_connect_swapped (self->signals, "changed", G_CALLBACK (update), self);
}
