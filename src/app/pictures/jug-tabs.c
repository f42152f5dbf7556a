#include "app/pictures/jug-tabs.h"

#include "app/jug-widgets.h"
#include "app/pictures/jug-spot-action.h"
#include "model/jug-signal.h"
#include "views/jugs/jug-jugs-view.h"

#include <glib/gi18n.h>

struct _JugTabs
{
  GtkBox parent_instance;
  GtkWidget *bars;
  GtkBox *switcher;
  GtkWidget *jugs_tab;
  GtkWidget *option_bar;
  GtkBox *options;
  GtkLabel *tip;
  GtkWidget *zoom;
  JugPictureWidget *easel;
  JugPlay *play;
  GSimpleActionGroup *actions;
  const JugView *view;
  GHashTable *choices; /* by view */
  GtkWidget *controls[JUG_MAX_OPTIONS];
  gboolean narrow;
  gboolean shows_jugs;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (JugTabs, jug_tabs, GTK_TYPE_BOX)

static guint switched_signal;

static JugChoices *
get_choices (JugTabs *self)
{
  if (!g_hash_table_contains (self->choices, self->view))
    g_hash_table_insert (self->choices, (gpointer) self->view, g_new0 (JugChoices, 1));
  return g_hash_table_lookup (self->choices, self->view);
}

static const char *
get_value_property (const JugOption *option)
{
  return option->get_choice != NULL ? "selected" : "active";
}

static void
update (JugTabs *self)
{
  JugScene *scene = jug_session_get_scene (jug_play_get_session (self->play));
  const JugChoices *choices = get_choices (self);
  gboolean hidden = scene->concealed && self->view->flags & JUG_VIEW_SPOILS;

  self->updating = TRUE;
  for (guint i = 0; i < JUG_MAX_OPTIONS && self->controls[i] != NULL; i++)
    {
      const JugOption *option = &self->view->options[i];

      g_object_set (self->controls[i], get_value_property (option), choices->value[i], NULL);
      jug_set_visible (gtk_widget_get_parent (self->controls[i]),
                       !hidden && (option->applies == NULL || option->applies (scene, choices)));
    }
  self->updating = FALSE;
  jug_picture_widget_show (self->easel, self->view, scene, choices);
}

static void
on_option_changed (JugTabs *self)
{
  if (self->updating)
    return;
  for (guint i = 0; i < JUG_MAX_OPTIONS && self->controls[i] != NULL; i++)
    g_object_get (self->controls[i], get_value_property (&self->view->options[i]),
                  &get_choices (self)->value[i], NULL);
  update (self);
}

static GtkWidget *
make_control (JugTabs *self, const JugOption *option)
{
  g_autofree char *signal = g_strconcat ("notify::", get_value_property (option), NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *control;

  if (option->get_choice == NULL)
    {
      control = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
      gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", _ (option->label),
                                                   "mnemonic-widget", control, "ellipsize",
                                                   PANGO_ELLIPSIZE_END, "margin-start", 8, NULL));
    }
  else
    {
      GtkStringList *names = gtk_string_list_new (NULL);

      for (guint value = 0; option->get_choice (value) != NULL; value++)
        gtk_string_list_append (names, option->get_choice (value));
      control = gtk_drop_down_new (G_LIST_MODEL (names), NULL);
    }
  jug_set_name (control, _ (option->label));
  g_signal_connect_swapped (control, signal, G_CALLBACK (on_option_changed), self);
  gtk_box_append (GTK_BOX (box), control);
  gtk_box_append (self->options, box);
  return control;
}

static void
set_shows_jugs (JugTabs *self, gboolean jugs)
{
  self->shows_jugs = jugs;
  jug_set_action_state (self->actions, "view",
                        g_variant_new_string (jugs ? jug_jugs_view.id : self->view->id));
  jug_set_visible (self->option_bar, !jugs);
  jug_set_visible (self->easel, !jugs);
  g_signal_emit (self, switched_signal, 0);
}

void
jug_tabs_set_view (JugTabs *self, const JugView *view, const JugChoices *choices)
{
  gboolean switched = view != self->view;

  self->view = view;
  if (choices != NULL)
    *get_choices (self) = *choices;
  if (switched)
    {
      jug_remove_children (self->options);
      for (guint i = 0; i < JUG_MAX_OPTIONS; i++)
        self->controls[i] = view->options[i].label ? make_control (self, &view->options[i]) : NULL;
    }
  update (self);
  if (switched || self->shows_jugs)
    set_shows_jugs (self, FALSE);
}

void
jug_tabs_show_jugs (JugTabs *self)
{
  if (!self->narrow)
    return;
  if (self->view->count_steps != NULL) /* the transport must follow the moves */
    jug_tabs_set_view (self, jug_view_find ("graph"), NULL);
  set_shows_jugs (self, TRUE);
}

gboolean
jug_tabs_shows_jugs (JugTabs *self)
{
  return self->shows_jugs;
}

void
jug_tabs_set_narrow (JugTabs *self, gboolean narrow)
{
  if (narrow == self->narrow)
    return;
  self->narrow = narrow;
  jug_set_visible (self->jugs_tab, narrow);
  set_shows_jugs (self, narrow && self->view->count_steps == NULL);
}

static void
on_picked (JugTabs *self, const JugSpot *spot)
{
  JugChoices choices;

  if (jug_act_on_spot (self->easel, spot, self->play, &choices))
    jug_tabs_set_view (self, self->view, &choices);
}

static void
on_prepared (JugTabs *self)
{
  gboolean tip = self->view->tip != NULL
                 && jug_picture_widget_get_picture (self->easel)->unavailable_reason == NULL;

  gtk_label_set_label (self->tip, tip ? _ (self->view->tip) : "");
  jug_set_visible (self->zoom, jug_picture_widget_can_zoom (self->easel));
}

/* Moves that play by themselves, as a hint's do, need the transport. */
static void
on_moves_changed (JugTabs *self, JugTimeline *moves)
{
  if (jug_timeline_get_playing (moves) && jug_picture_widget_get_timeline (self->easel) != moves)
    jug_tabs_set_view (self, jug_view_find ("graph"), NULL);
}

static void
choose_view (GSimpleAction *action, GVariant *id, gpointer self)
{
  const JugView *view = jug_view_find (g_variant_get_string (id, NULL));

  if (view == &jug_jugs_view)
    jug_tabs_show_jugs (self);
  else if (view != NULL && jug_view_get_tab (view) != NULL)
    jug_tabs_set_view (self, view, NULL);
}

static void
zoom (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  JugPictureWidget *easel = JUG_TABS (data)->easel;
  const char *name = g_action_get_name (G_ACTION (action));
  const JugSpot *spot = jug_picture_widget_get_highlight (easel);
  JugPoint centre = spot != NULL ? jug_box_get_centre (spot->box) : (JugPoint){ 0 };
  double factor = g_str_equal (name, "zoom-in") ? JUG_ZOOM_STEP : 1 / JUG_ZOOM_STEP;

  jug_picture_widget_zoom (easel, g_str_equal (name, "fit") ? 0 : factor,
                           spot != NULL ? &centre : NULL);
}

static GtkWidget *
add_button (JugTabs *self, const JugView *view)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", _ (view->title), "ellipsize",
                                   PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *tab = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", label, "has-frame", FALSE, NULL);

  gtk_actionable_set_action_name (GTK_ACTIONABLE (tab), "tabs.view");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (tab), "s", view->id);
  jug_set_accessible_name (tab, _ (view->title));
  gtk_box_append (self->switcher, tab);
  return tab;
}

static void
add_tab (JugTabs *self, const JugView *view, guint number, GtkWidget *window)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  add_button (self, view);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new_with_arguments (gtk_keyval_trigger_new (GDK_KEY_1 + number, GDK_ALT_MASK),
                                       gtk_named_action_new ("tabs.view"), "s", view->id));
  gtk_widget_add_controller (window, keys);
  if (number == 0)
    jug_tabs_set_view (self, view, NULL);
}

void
jug_tabs_attach (JugTabs *self, JugPlay *play, GtkWidget *window)
{
  static const GActionEntry entries[] = {
    { "view", NULL, "s", "''", choose_view },
    { "zoom-in", zoom },
    { "zoom-out", zoom },
    { "fit", zoom },
  };
  JugSession *session = jug_play_get_session (play);

  self->play = g_object_ref (play);
  self->actions = jug_add_actions (window, "tabs", entries, G_N_ELEMENTS (entries), self);
  jug_picture_widget_set_moves (self->easel, jug_session_get_timeline (session));
  jug_listen (session, "changed", G_CALLBACK (update), self);
  jug_listen (jug_session_get_timeline (session), "changed", G_CALLBACK (on_moves_changed), self);
  self->jugs_tab = add_button (self, &jug_jugs_view);
  jug_set_visible (self->jugs_tab, FALSE);
  for (guint i = 0, number = 0; jug_view_get (i) != NULL; i++)
    if (jug_view_get_tab (jug_view_get (i)) != NULL)
      add_tab (self, jug_view_get (i), number++, window);
}

JugPictureWidget *
jug_tabs_get_picture_widget (JugTabs *self)
{
  return self->easel;
}

const JugView *
jug_tabs_get_view (JugTabs *self)
{
  return self->view;
}

const JugChoices *
jug_tabs_get_choices (JugTabs *self)
{
  return get_choices (self);
}

void
jug_tabs_set_bare (JugTabs *self, gboolean bare)
{
  jug_set_visible (self->bars, !bare);
}

static void
jug_tabs_dispose (GObject *object)
{
  JugTabs *self = JUG_TABS (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), JUG_TYPE_TABS);
  g_clear_object (&self->play);
  g_clear_object (&self->actions);
  g_clear_pointer (&self->choices, g_hash_table_unref);
  G_OBJECT_CLASS (jug_tabs_parent_class)->dispose (object);
}

static void
jug_tabs_class_init (JugTabsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = jug_tabs_dispose;
  switched_signal = jug_signal_new ("switched", JUG_TYPE_TABS);
  g_type_ensure (JUG_TYPE_PICTURE_WIDGET);
  gtk_widget_class_set_template_from_resource (widget_class, JUG_RESOURCE ("tabs.ui"));
  gtk_widget_class_bind_template_child (widget_class, JugTabs, bars);
  gtk_widget_class_bind_template_child (widget_class, JugTabs, switcher);
  gtk_widget_class_bind_template_child (widget_class, JugTabs, option_bar);
  gtk_widget_class_bind_template_child (widget_class, JugTabs, options);
  gtk_widget_class_bind_template_child (widget_class, JugTabs, tip);
  gtk_widget_class_bind_template_child (widget_class, JugTabs, zoom);
  gtk_widget_class_bind_template_child (widget_class, JugTabs, easel);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_prepared);
}

static void
jug_tabs_init (JugTabs *self)
{
  self->choices = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
}
