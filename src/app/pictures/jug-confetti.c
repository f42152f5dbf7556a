#include "app/pictures/jug-confetti.h"

#include "app/jug-theme.h"

#include <adwaita.h>
#include <math.h>

#define PIECES 70
#define FLIGHT_MS 1500
#define GOLDEN 0.6180339887 /* its multiples spread evenly, with no pattern to see */

struct _JugConfetti
{
  GtkWidget parent_instance;
  AdwAnimation *flight;
  GSignalGroup *awaited;
};

G_DEFINE_FINAL_TYPE (JugConfetti, jug_confetti, GTK_TYPE_WIDGET)

static void
jug_confetti_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  double time = adw_animation_get_value (JUG_CONFETTI (widget)->flight);
  double width = gtk_widget_get_width (widget);
  double height = gtk_widget_get_height (widget);
  float size = (float) height / 55;

  for (guint i = 0; i < PIECES && time > 0 && time < 1; i++)
    {
      JugColour colour = jug_theme_get_palette ()->series[i % JUG_N_SERIES];
      double across = (i + 0.5) / PIECES - 0.5;
      double upward = 1 + 1.3 * fmod (i * GOLDEN, 1);
      float x = (float) (width * (0.5 + across * (1 - pow (1 - time, 2))));
      float y = (float) (height * (0.6 - upward * time + 2.2 * time * time));
      float turned = size * (float) fabs (cos (i + 14 * time));

      gtk_snapshot_append_color (snapshot,
                                 &(GdkRGBA){ (float) colour.red, (float) colour.green,
                                             (float) colour.blue, (float) MIN (1, 4 * (1 - time)) },
                                 &GRAPHENE_RECT_INIT (x, y - turned / 2, size, turned));
    }
}

static void
on_moved (JugConfetti *self, JugTimeline *moves)
{
  if (jug_timeline_is_moving (moves))
    return;
  g_signal_group_set_target (self->awaited, NULL);
  adw_animation_play (self->flight);
}

void
jug_confetti_throw_after (JugConfetti *self, JugTimeline *moves)
{
  g_signal_group_set_target (self->awaited, moves);
  on_moved (self, moves);
}

void
jug_confetti_stop (JugConfetti *self)
{
  g_signal_group_set_target (self->awaited, NULL);
  adw_animation_reset (self->flight);
}

static void
redraw (double time, gpointer self)
{
  gtk_widget_queue_draw (self);
}

static void
jug_confetti_dispose (GObject *object)
{
  g_clear_object (&JUG_CONFETTI (object)->awaited);
  g_clear_object (&JUG_CONFETTI (object)->flight);
  G_OBJECT_CLASS (jug_confetti_parent_class)->dispose (object);
}

static void
jug_confetti_class_init (JugConfettiClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = jug_confetti_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = jug_confetti_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
jug_confetti_init (JugConfetti *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  self->flight = adw_timed_animation_new (GTK_WIDGET (self), 0, 1, FLIGHT_MS,
                                          adw_callback_animation_target_new (redraw, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->flight), ADW_LINEAR);
  self->awaited = g_signal_group_new (JUG_TYPE_TIMELINE);
  g_signal_group_connect_swapped (self->awaited, "moved", G_CALLBACK (on_moved), self);
}
