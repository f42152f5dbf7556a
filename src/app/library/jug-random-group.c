#include "app/library/jug-random-group.h"

#include "app/jug-speech.h"
#include "app/jug-widgets.h"

#include <glib/gi18n.h>

struct _JugRandomGroup
{
  AdwPreferencesGroup parent_instance;
  GtkSpinButton *jugs;
  AdwComboRow *difficulty;
  GtkSwitch *impossible;
  AdwActionRow *seed_row;
  GtkEditable *seed;
};

G_DEFINE_FINAL_TYPE (JugRandomGroup, jug_random_group, ADW_TYPE_PREFERENCES_GROUP)

static JugRandomOptions
get_options (JugRandomGroup *self)
{
  return (JugRandomOptions){ gtk_spin_button_get_value_as_int (self->jugs),
                             adw_combo_row_get_selected (self->difficulty),
                             gtk_switch_get_active (self->impossible) };
}

static void
update (JugRandomGroup *self)
{
  JugRandomOptions options = get_options (self);
  JugBand band = jug_random_get_band (options.n_jugs, options.difficulty);
  g_autofree char *text =
      g_strdup_printf (_ ("The fewest moves is from %1$u to %2$u"), band.least, band.most);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->difficulty), text);
}

gboolean
jug_random_group_read (JugRandomGroup *self, JugRandomOptions *options, guint32 *seed)
{
  g_autoptr (GError) error = NULL;

  *seed = jug_pick_seed ();
  if (*gtk_editable_get_text (self->seed) != '\0' && !jug_read_seed (self->seed, seed, &error))
    {
      adw_action_row_set_subtitle (self->seed_row, error->message);
      jug_announce (self, error->message);
    }
  jug_set_css_class (GTK_WIDGET (self->seed), "error", error != NULL);
  gtk_spin_button_update (self->jugs);
  *options = get_options (self);
  return error == NULL;
}

static void
jug_random_group_class_init (JugRandomGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, JUG_RESOURCE ("random-group.ui"));
  gtk_widget_class_bind_template_child (widget_class, JugRandomGroup, jugs);
  gtk_widget_class_bind_template_child (widget_class, JugRandomGroup, difficulty);
  gtk_widget_class_bind_template_child (widget_class, JugRandomGroup, impossible);
  gtk_widget_class_bind_template_child (widget_class, JugRandomGroup, seed_row);
  gtk_widget_class_bind_template_child (widget_class, JugRandomGroup, seed);
}

static void
jug_random_group_init (JugRandomGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (self->jugs, "value-changed", G_CALLBACK (update), self);
  g_signal_connect_swapped (self->difficulty, "notify::selected", G_CALLBACK (update), self);
  update (self);
}
