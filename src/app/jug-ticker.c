#include "app/jug-ticker.h"

typedef struct
{
  guint tick;
  gint64 time; /* of the last frame; 0 before the first */
} Drive;

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer timeline)
{
  Drive *drive = g_object_get_data (timeline, "drive");
  gint64 now = gdk_frame_clock_get_frame_time (clock);

  /* After a stall, such as a hidden window, carry on rather than leap. */
  jug_timeline_advance (timeline,
                        drive->time > 0 ? MIN ((double) (now - drive->time) / 1e6, 0.25) : 1. / 60);
  drive->time = now;
  if (jug_timeline_is_moving (timeline))
    return G_SOURCE_CONTINUE;
  *drive = (Drive){ 0 };
  return G_SOURCE_REMOVE;
}

static void
on_timeline_changed (JugTimeline *timeline, GtkWidget *widget)
{
  Drive *drive = g_object_get_data (G_OBJECT (timeline), "drive");

  if (drive->tick == 0 && jug_timeline_is_moving (timeline))
    drive->tick =
        gtk_widget_add_tick_callback (widget, on_tick, g_object_ref (timeline), g_object_unref);
}

static void
on_setting_changed (GtkSettings *settings, GParamSpec *spec, JugTimeline *timeline)
{
  gboolean animated;

  g_object_get (settings, "gtk-enable-animations", &animated, NULL);
  jug_timeline_set_animated (timeline, animated);
}

void
jug_ticker_attach (GtkWidget *widget, JugTimeline *timeline)
{
  GtkSettings *settings = gtk_widget_get_settings (widget);

  if (g_object_get_data (G_OBJECT (timeline), "drive") != NULL)
    return;
  g_object_set_data_full (G_OBJECT (timeline), "drive", g_new0 (Drive, 1), g_free);
  g_signal_connect_object (timeline, "changed", G_CALLBACK (on_timeline_changed), widget, 0);
  g_signal_connect_object (settings, "notify::gtk-enable-animations",
                           G_CALLBACK (on_setting_changed), timeline, 0);
  on_setting_changed (settings, NULL, timeline);
  on_timeline_changed (timeline, widget); /* it may be playing already */
}
