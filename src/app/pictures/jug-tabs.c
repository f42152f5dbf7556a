#include "app/pictures/jug-tabs.h"

#include "app/jug-widgets.h"
#include "core/jug-notation.h"
#include "model/jug-signal.h"

#include <glib/gi18n.h>

typedef struct
{
  const JugTab *tab;
  GtkStackPage *page;
  GtkWidget *buttons[JUG_MAX_VIEWS_IN_TAB]; /* made when the page is first shown */
  const JugView *view;
  JugChoices choices;
} TabPage;

struct _JugTabs
{
  GtkBox parent_instance;
  GtkStack *stack;
  GtkStackPage *jugs_page;
  GtkWidget *bar, *zoom;
  GtkBox *options;
  GtkWidget *controls[JUG_MAX_OPTIONS];
  const JugView *controlled; /* the view that those are for */
  GArray *pages;
  TabPage *current;
  JugScene *scene;
};

G_DEFINE_FINAL_TYPE (JugTabs, jug_tabs, GTK_TYPE_BOX)

static guint changed_signal;

static void update (JugTabs *self);

static TabPage *
get_page (JugTabs *self, guint index)
{
  return index < self->pages->len ? &g_array_index (self->pages, TabPage, index) : NULL;
}

static const char *
get_value_property (const JugOption *option)
{
  return option->get_choice != NULL ? "selected" : "active";
}

static void
on_option_changed (JugTabs *self, GParamSpec *property, GtkWidget *control)
{
  for (guint i = 0; i < JUG_MAX_OPTIONS; i++)
    if (self->controls[i] == control)
      g_object_get (control, property->name, &self->current->choices.value[i], NULL);
  update (self);
}

static GtkWidget *
add_control (JugTabs *self, const JugOption *option)
{
  g_autofree char *signal = g_strconcat ("notify::", get_value_property (option), NULL);
  GtkWidget *control;

  if (option->get_choice == NULL)
    control = gtk_check_button_new_with_label (_ (option->label));
  else
    {
      GtkStringList *names = gtk_string_list_new (NULL);

      for (guint value = 0; option->get_choice (value) != NULL; value++)
        gtk_string_list_append (names, option->get_choice (value));
      control = gtk_drop_down_new (G_LIST_MODEL (names), NULL);
      jug_set_name (control, _ (option->label));
    }
  g_signal_connect_swapped (control, signal, G_CALLBACK (on_option_changed), self);
  gtk_box_append (self->options, control);
  return control;
}

static void
update_controls (JugTabs *self)
{
  const JugView *view = self->current->view;
  const JugChoices *choices = &self->current->choices;
  g_autofree char *missing = jug_view_say_why_missing (view, self->scene);

  if (view != self->controlled)
    {
      jug_remove_children (self->options);
      for (guint i = 0; i < JUG_MAX_OPTIONS; i++)
        self->controls[i] = view->options[i].label ? add_control (self, &view->options[i]) : NULL;
      self->controlled = view;
    }
  for (guint i = 0; i < JUG_MAX_OPTIONS && self->controls[i] != NULL; i++)
    {
      const JugOption *option = &view->options[i];

      g_object_set (self->controls[i], get_value_property (option), choices->value[i], NULL);
      jug_set_visible (self->controls[i],
                       missing == NULL
                           && (option->applies == NULL || option->applies (self->scene, choices)));
    }
}

static void
on_view_clicked (JugTabs *self, GtkWidget *button)
{
  for (guint i = 0; i < JUG_MAX_VIEWS_IN_TAB; i++)
    if (self->current->buttons[i] == button)
      jug_tabs_set_view (self, self->current->tab->views[i], NULL);
}

static guint
count_views (JugTabs *self, const JugTab *tab)
{
  guint count = 0;

  for (guint i = 0; tab->views[i] != NULL; i++)
    count += jug_view_applies (tab->views[i], self->scene);
  return count;
}

static void
update_buttons (JugTabs *self)
{
  TabPage *page = self->current;
  gboolean several = count_views (self, page->tab) > 1;

  for (guint i = 0; page->tab->views[i] != NULL; i++)
    {
      const JugView *view = page->tab->views[i];

      if (page->buttons[i] == NULL)
        {
          page->buttons[i] = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ (view->title),
                                           "has-frame", FALSE, "focus-on-click", FALSE, NULL);
          jug_listen (page->buttons[i], "clicked", G_CALLBACK (on_view_clicked), self);
          gtk_box_append (GTK_BOX (gtk_stack_page_get_child (page->page)), page->buttons[i]);
        }
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (page->buttons[i]), view == page->view);
      jug_set_visible (page->buttons[i], several && jug_view_applies (view, self->scene));
    }
}

static void
update (JugTabs *self)
{
  TabPage *page = self->current;

  for (guint i = 0; !jug_view_applies (page->view, self->scene); i++)
    page->view = page->tab->views[i];
  update_buttons (self);
  update_controls (self);
  jug_set_visible (self->bar, !jug_tabs_has_chosen_jugs (self));
  g_signal_emit (self, changed_signal, 0);
}

static void
on_page_shown (JugTabs *self)
{
  if (self->scene == NULL)
    return;
  for (guint i = 0; get_page (self, i) != NULL; i++)
    if (gtk_stack_page_get_child (get_page (self, i)->page)
        == gtk_stack_get_visible_child (self->stack))
      self->current = get_page (self, i);
  update (self);
}

static void
show_page (JugTabs *self, GtkStackPage *page)
{
  if (gtk_stack_page_get_visible (page))
    gtk_stack_set_visible_child (self->stack, gtk_stack_page_get_child (page));
}

static gboolean
has_same_moves (const JugScene *a, const JugScene *b)
{
  return jug_puzzle_equal (&a->puzzle, &b->puzzle)
         && (a->path == b->path
             || jug_solution_get_length (a->path) + jug_solution_get_length (b->path) == 0);
}

void
jug_tabs_set_scene (JugTabs *self, JugScene *scene)
{
  g_autoptr (JugScene) earlier = self->scene;
  gboolean same = earlier != NULL && has_same_moves (scene, earlier);
  TabPage *page;

  self->scene = jug_scene_ref (scene);
  for (guint i = 0; !same && (page = get_page (self, i)) != NULL; i++)
    memset (page->choices.work, 0, sizeof page->choices.work);

  /* The first tab applies to every puzzle. */
  if (count_views (self, self->current->tab) == 0)
    {
      self->current = get_page (self, 0);
      if (!jug_tabs_has_chosen_jugs (self))
        show_page (self, self->current->page);
    }
  for (guint i = 0; (page = get_page (self, i)) != NULL; i++)
    gtk_stack_page_set_visible (page->page, count_views (self, page->tab) > 0);
  update (self);
}

const JugView *
jug_tabs_get_view (JugTabs *self)
{
  return self->current->view;
}

const JugChoices *
jug_tabs_get_choices (JugTabs *self)
{
  return &self->current->choices;
}

void
jug_tabs_set_view (JugTabs *self, const JugView *view, const JugChoices *choices)
{
  TabPage *page = get_page (self, 0);

  while (page->tab != jug_view_get_tab (view))
    page++;
  page->view = view;
  if (choices != NULL)
    page->choices = *choices;
  show_page (self, page->page);
  update (self);
}

void
jug_tabs_choose_tab (JugTabs *self, guint index)
{
  if (get_page (self, index) != NULL)
    show_page (self, get_page (self, index)->page);
}

void
jug_tabs_offer_jugs (JugTabs *self, gboolean offered)
{
  if (!offered)
    show_page (self, self->current->page);
  gtk_stack_page_set_visible (self->jugs_page, offered);
}

void
jug_tabs_choose_jugs (JugTabs *self)
{
  show_page (self, self->jugs_page);
}

gboolean
jug_tabs_has_chosen_jugs (JugTabs *self)
{
  return gtk_stack_get_visible_child (self->stack) == gtk_stack_page_get_child (self->jugs_page);
}

void
jug_tabs_set_can_zoom (JugTabs *self, gboolean can_zoom)
{
  jug_set_visible (self->zoom, can_zoom);
}

static void
jug_tabs_dispose (GObject *object)
{
  JugTabs *self = JUG_TABS (object);

  g_clear_pointer (&self->scene, jug_scene_unref);
  gtk_widget_dispose_template (GTK_WIDGET (self), JUG_TYPE_TABS);
  g_clear_pointer (&self->pages, g_array_unref);
  G_OBJECT_CLASS (jug_tabs_parent_class)->dispose (object);
}

static void
jug_tabs_class_init (JugTabsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = jug_tabs_dispose;
  changed_signal = jug_signal_new ("changed", JUG_TYPE_TABS);
  gtk_widget_class_set_template_from_resource (widget_class, JUG_RESOURCE ("tabs.ui"));
  gtk_widget_class_bind_template_child (widget_class, JugTabs, stack);
  gtk_widget_class_bind_template_child (widget_class, JugTabs, jugs_page);
  gtk_widget_class_bind_template_child (widget_class, JugTabs, bar);
  gtk_widget_class_bind_template_child (widget_class, JugTabs, zoom);
  gtk_widget_class_bind_template_child (widget_class, JugTabs, options);
  gtk_widget_class_bind_template_callback (widget_class, on_page_shown);
}

static void
jug_tabs_init (JugTabs *self)
{
  const JugTab *tab;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->pages = g_array_new (FALSE, FALSE, sizeof (TabPage));
  for (guint i = 0; (tab = jug_tab_get (i)) != NULL; i++)
    {
      TabPage page = { tab,
                       gtk_stack_add_titled (self->stack,
                                             gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2), NULL,
                                             _ (tab->title)),
                       .view = tab->views[0] };

      g_array_append_val (self->pages, page);
    }
  self->current = get_page (self, 0);
  jug_tabs_offer_jugs (self, FALSE);
}
