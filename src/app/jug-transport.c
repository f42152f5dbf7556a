#include "app/jug-transport.h"

#include "app/jug-speech.h"
#include "app/jug-widgets.h"
#include "explain/jug-words.h"
#include "model/jug-properties.h"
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
  JugContext *context;
  JugTimeline *moves, *timeline; /* the second is the one driven, and may be the first */
  GSignalGroup *signals;         /* of that timeline */
  guint64 announced;
  gint64 frame_time; /* 0 before the first frame of a run */
  gboolean ticking;
  gboolean has_steps, can_go_back, can_go_on;
};

G_DEFINE_FINAL_TYPE (JugTransport, jug_transport, GTK_TYPE_BOX)

static char *
name_position (JugTransport *self, guint64 position)
{
  const JugPicture *picture =
      jug_picture_widget_get_picture (jug_panes_get_lead (self->context->panes));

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
  const JugPicture *picture =
      jug_picture_widget_get_picture (jug_panes_get_lead (self->context->panes));
  const JugScene *scene = jug_session_get_scene (self->context->session);
  gboolean moved = position != self->announced;
  g_autofree char *text = NULL;

  self->announced = position;
  if (!moved || JUG_IS_PICTURE_WIDGET (gtk_window_get_focus (self->context->window))
      || (jug_timeline_get_playing (self->timeline)
          && gtk_widget_get_focus_child (GTK_WIDGET (self)) == NULL))
    return;
  if (self->timeline == self->moves)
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

static gboolean
is_moving (JugTransport *self)
{
  return jug_timeline_is_moving (self->moves) || jug_timeline_is_moving (self->timeline);
}

static gboolean
on_tick (GtkWidget *window, GdkFrameClock *clock, gpointer data)
{
  JugTransport *self = data;
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  /* After a stall, such as a hidden window, carry on rather than leap. */
  double seconds =
      self->frame_time > 0 ? MIN ((double) (now - self->frame_time) / 1e6, 0.25) : 1. / 60;

  jug_timeline_advance (self->moves, seconds);
  if (self->timeline != self->moves)
    jug_timeline_advance (self->timeline, seconds);
  self->ticking = is_moving (self);
  self->frame_time = self->ticking ? now : 0;
  return self->ticking;
}

static void
start_ticking (JugTransport *self)
{
  if (self->ticking || !is_moving (self))
    return;
  self->ticking = TRUE;
  gtk_widget_add_tick_callback (GTK_WIDGET (self->context->window), on_tick, self, NULL);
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

  gtk_adjustment_configure (gtk_range_get_adjustment (self->scrubber), (double) position, 0,
                            (double) MAX (length, 1), stride, 10 * stride, 0);
  gtk_label_set_label (self->label, name);
  announce (self, position);
  gtk_label_set_width_chars (self->label, !gtk_widget_get_visible (GTK_WIDGET (self->scrubber))
                                              ? -1
                                              : (int) MIN (g_utf8_strlen (longest, -1), 24));
  if (g_strcmp0 (gtk_button_get_icon_name (self->toggle), icon) != 0)
    {
      gtk_button_set_icon_name (self->toggle, icon);
      jug_set_name (GTK_WIDGET (self->toggle), playing ? _ ("Pause") : _ ("Play Moves"));
    }
  self->has_steps = length > 0;
  self->can_go_back = position > 0;
  self->can_go_on = position < length;
  jug_notify_changes (self);
  start_ticking (self);
}

static void
set_pace (JugTransport *self)
{
  double speed = speeds[gtk_drop_down_get_selected (self->speed)];
  gboolean animated;

  g_object_get (gtk_settings_get_default (), "gtk-enable-animations", &animated, NULL);
  jug_timeline_set_pace (self->moves, speed, animated);
  jug_timeline_set_pace (self->timeline, speed, animated);
}

static void
follow_lead (JugTransport *self)
{
  JugTimeline *earlier = self->timeline;

  self->timeline = jug_picture_widget_get_timeline (jug_panes_get_lead (self->context->panes));
  g_signal_group_set_target (self->signals, self->timeline);
  set_pace (self);
  /* Nothing may run on with no control to stop it. */
  if (earlier != self->timeline)
    jug_timeline_set_playing (earlier, FALSE);
  update (self);
}

static void
on_scrubbed (JugTransport *self)
{
  double value = round (gtk_range_get_value (self->scrubber));
  guint64 length = jug_timeline_get_length (self->timeline);

  if (value != (double) jug_timeline_get_position (self->timeline))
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
step (JugTransport *self, int direction)
{
  jug_timeline_step (self->timeline, direction);
}

static void
jump (JugTransport *self, int direction)
{
  jug_timeline_seek (self->timeline, direction < 0 ? 0 : G_MAXUINT64);
}

static void
toggle (JugTransport *self)
{
  jug_timeline_set_playing (self->timeline, !jug_timeline_get_playing (self->timeline));
}

static void
change_speed (JugTransport *self, int direction)
{
  guint speed = gtk_drop_down_get_selected (self->speed) + direction;

  if (speed < G_N_ELEMENTS (speeds))
    gtk_drop_down_set_selected (self->speed, speed);
}

static void
go_to (JugTransport *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_menu_button_popup (self->go_to);
}

void
jug_transport_attach (JugTransport *self, JugContext *context)
{
  static const JugCommandEntry commands[] = {
    { "first", G_CALLBACK (jump), "can-go-back", -1 },
    { "previous", G_CALLBACK (step), "can-go-back", -1 },
    { "toggle", G_CALLBACK (toggle), "has-steps" },
    { "next", G_CALLBACK (step), "can-go-on", 1 },
    { "last", G_CALLBACK (jump), "can-go-on", 1 },
    { "go-to", G_CALLBACK (go_to), "has-steps" },
    { "slower", G_CALLBACK (change_speed), NULL, -1 },
    { "faster", G_CALLBACK (change_speed), NULL, 1 },
    { NULL },
  };
  g_autoptr (GSimpleActionGroup) actions =
      jug_add_actions (GTK_WIDGET (context->window), "player", NULL, 0, NULL);
  JugPanes *panes = context->panes;

  self->context = context;
  self->moves = self->timeline = jug_session_get_timeline (context->session);
  jug_add_commands (actions, commands, self, self);
  g_object_bind_property (panes, "narrow", self->scrubber, "visible", G_BINDING_INVERT_BOOLEAN);
  g_object_bind_property (panes, "narrow", self->go_to, "hexpand", G_BINDING_SYNC_CREATE);
  jug_listen (panes, "notify::lead", G_CALLBACK (follow_lead), self);
  jug_listen (panes, "notify::narrow", G_CALLBACK (update), self);
  jug_listen (jug_panes_get_jugs (panes), "prepared", G_CALLBACK (follow_lead), self);
  jug_listen (jug_panes_get_picture (panes), "prepared", G_CALLBACK (follow_lead), self);
  jug_listen (context->session, "opened", G_CALLBACK (on_opened), self);
  jug_listen (self->moves, "changed", G_CALLBACK (start_ticking), self);
  jug_listen (gtk_settings_get_default (), "notify::gtk-enable-animations", G_CALLBACK (set_pace),
              self);
  follow_lead (self);
}

static void
jug_transport_dispose (GObject *object)
{
  JugTransport *self = JUG_TRANSPORT (object);

  g_clear_object (&self->signals);
  gtk_widget_dispose_template (GTK_WIDGET (self), JUG_TYPE_TRANSPORT);
  G_OBJECT_CLASS (jug_transport_parent_class)->dispose (object);
}

static void
jug_transport_class_init (JugTransportClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = jug_transport_dispose;
  jug_install_property (klass, JugTransport, has_steps);
  jug_install_property (klass, JugTransport, can_go_back);
  jug_install_property (klass, JugTransport, can_go_on);
  gtk_widget_class_set_template_from_resource (widget_class, JUG_RESOURCE ("transport.ui"));
  gtk_widget_class_bind_template_child (widget_class, JugTransport, toggle);
  gtk_widget_class_bind_template_child (widget_class, JugTransport, scrubber);
  gtk_widget_class_bind_template_child (widget_class, JugTransport, go_to);
  gtk_widget_class_bind_template_child (widget_class, JugTransport, label);
  gtk_widget_class_bind_template_child (widget_class, JugTransport, number);
  gtk_widget_class_bind_template_child (widget_class, JugTransport, speed);
  gtk_widget_class_bind_template_callback (widget_class, on_scrubbed);
  gtk_widget_class_bind_template_callback (widget_class, on_number_entered);
  gtk_widget_class_bind_template_callback (widget_class, set_pace);
  gtk_widget_class_bind_template_callback (widget_class, jug_release_focus);
}

static void
jug_transport_init (JugTransport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->signals = g_signal_group_new (JUG_TYPE_TIMELINE);
  g_signal_group_connect_swapped (self->signals, "changed", G_CALLBACK (update), self);
}
