#include "app/pictures/jug-panes.h"

#include "app/jug-widgets.h"
#include "app/pictures/jug-confetti.h"
#include "app/pictures/jug-picture-input.h"
#include "app/pictures/jug-pour-input.h"
#include "model/jug-signal.h"

#define PROJECTOR_TEXT_SCALE 1.35
#define TWO_PICTURES_WIDTH 700
#define TWO_PLAIN_PICTURES_WIDTH 560 /* with no tabs or captions */

struct _JugPanes
{
  GtkWidget parent_instance;
  GtkWidget *jugs_pane, *jugs_button, *tab_row, *picture_button;
  JugPictureWidget *jugs, *picture, *lead;
  JugTabs *tabs;
  JugPictureInput *jugs_input, *picture_input;
  JugPourInput *pour_input;
  JugPlay *play;
  JugSession *session; /* the play's */
  GSimpleActionGroup *actions;
  JugConfetti *confetti;
  JugPictureWidget *enlarged;
  gboolean illustrating;
  JugIllustration illustration; /* less its path */
  gboolean bare;
  gboolean narrow;
  gboolean was_playing;
  guint rearranging;
};

G_DEFINE_FINAL_TYPE (JugPanes, jug_panes, GTK_TYPE_WIDGET)

enum
{
  PROP_BARE = 1,
  PROP_NARROW,
  PROP_ENLARGED,
  PROP_LEAD,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint pointed_signal;

/* The picture that has all the room, or NULL if the two share it. */
static JugPictureWidget *
choose_only_picture (JugPanes *self)
{
  const JugScene *scene = jug_session_get_scene (self->session);

  if (self->narrow)
    return jug_tabs_has_chosen_jugs (self->tabs) ? self->jugs : self->picture;
  if (self->enlarged != NULL)
    return self->enlarged;
  if (jug_tabs_get_view (self->tabs)->flags & JUG_VIEW_WIDE && !scene->playing && !scene->concealed)
    return self->picture;
  return NULL;
}

/* These two give the pictures their views, and return the one that has all the room, if any. */
static JugPictureWidget *
show_tab (JugPanes *self, JugScene *scene)
{
  jug_picture_widget_show (self->jugs, jug_view_get_jugs (scene), scene, NULL);
  jug_picture_widget_limit_steps (self->picture, JUG_ANY_STEP);
  jug_picture_widget_show (self->picture, jug_tabs_get_view (self->tabs), scene,
                           jug_tabs_get_choices (self->tabs));
  return choose_only_picture (self);
}

static JugPictureWidget *
show_illustration (JugPanes *self, JugScene *scene)
{
  JugPageViews views = jug_page_views_make (&self->illustration, scene);
  g_autoptr (JugScene) own = views.scene;

  jug_picture_widget_show (self->jugs,
                           views.beside != NULL ? views.beside : jug_view_get_jugs (scene), scene,
                           views.beside != NULL ? &views.choices : NULL);
  if (views.picture == NULL)
    return self->jugs;
  jug_picture_widget_limit_steps (self->picture, self->illustration.picture.step);
  jug_picture_widget_show (self->picture, views.picture, own,
                           views.beside == NULL ? &views.choices : NULL);
  return (views.jugs && !self->narrow) || self->enlarged != NULL ? self->enlarged : self->picture;
}

static void
update (JugPanes *self)
{
  JugScene *scene = jug_session_get_scene (self->session);
  gboolean plain = self->bare || self->illustrating;
  JugPictureWidget *only = (self->illustrating ? show_illustration : show_tab) (self, scene);
  JugPictureWidget *lead = only != NULL ? only : self->picture;

  /* A puzzle that somebody has set is not to be changed by a slip of the hand. */
  jug_picture_widget_set_locked (self->jugs, scene->playing || scene->concealed
                                                 || self->illustrating
                                                 || *jug_session_get_title (self->session) != '\0');
  jug_picture_widget_hide_words (self->jugs, self->illustrating, self->illustrating);
  jug_picture_widget_hide_words (self->picture, self->illustrating, self->illustrating);

  /* Showing comes first, so that the focus has somewhere to go. */
  if (only != self->picture)
    jug_set_visible (self->jugs_pane, TRUE);
  jug_set_visible (self->picture, only != self->jugs);
  jug_set_visible (self->jugs_pane, only != self->picture);
  jug_set_visible (self->tab_row, !plain && (self->narrow || only != self->jugs));
  jug_set_visible (self->jugs_button, !plain && !self->narrow);
  jug_set_visible (self->picture_button, !self->narrow);
  if (lead != self->lead)
    {
      self->lead = lead;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LEAD]);
    }
}

static void
set_enlarged (JugPanes *self, JugPictureWidget *enlarged)
{
  const char *id =
      enlarged != NULL ? gtk_buildable_get_buildable_id (GTK_BUILDABLE (enlarged)) : "";

  if (enlarged == self->enlarged)
    return;
  self->enlarged = enlarged;
  jug_set_action_state (self->actions, "enlarge", g_variant_new_string (id));
  update (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ENLARGED]);
}

void
jug_panes_reveal_jugs (JugPanes *self)
{
  jug_tabs_choose_jugs (self->tabs);
  if (self->enlarged == self->picture)
    set_enlarged (self, NULL);
}

void
jug_panes_illustrate (JugPanes *self, const JugIllustration *illustration)
{
  self->illustrating = illustration != NULL;
  if (illustration != NULL)
    self->illustration = *illustration;
  self->illustration.path = NULL;
  if (!self->bare)
    set_enlarged (self, NULL);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  update (self);
}

void
jug_panes_demonstrate (JugPanes *self)
{
  jug_pour_input_demonstrate (self->pour_input);
}

static void
on_won (JugPanes *self)
{
  jug_confetti_throw_after (self->confetti, jug_session_get_timeline (self->session));
}

static void
on_session_changed (JugPanes *self)
{
  JugScene *scene = jug_session_get_scene (self->session);

  jug_tabs_set_scene (self->tabs, scene);
  if (scene->playing && !self->was_playing && !self->bare)
    {
      jug_panes_reveal_jugs (self);
      gtk_widget_grab_focus (GTK_WIDGET (self));
    }
  self->was_playing = scene->playing;
}

/* Moves that play by themselves, as a hint's do, need the transport. */
static void
on_moves_changed (JugPanes *self, JugTimeline *moves)
{
  if (!self->illustrating && jug_timeline_get_playing (moves)
      && jug_picture_widget_get_timeline (self->lead) != moves)
    jug_tabs_choose_tab (self->tabs, 0);
}

static void
on_prepared (JugPanes *self)
{
  jug_tabs_set_can_zoom (self->tabs, jug_picture_widget_is_crowded (self->picture));
}

static void
act_on_spot (JugPanes *self, JugPictureWidget *widget, const JugSpot *spot)
{
  const JugPicture *picture = jug_picture_widget_get_picture (widget);
  JugTimeline *timeline = jug_picture_widget_get_timeline (widget);
  gboolean taken = FALSE;
  JugAction action;

  if (spot != NULL && picture != NULL && self->illustrating)
    g_signal_emit (self, pointed_signal, 0, spot, picture->view, &taken);

  /* A picture of the previous puzzle may still be up while the next is solved. */
  if (taken || spot == NULL || picture == NULL || picture->view->activate == NULL
      || (jug_session_get_status (self->session) == JUG_STATUS_STARTING
          && !picture->scene->playing))
    return;

  action = picture->view->activate (picture->data, picture->scene,
                                    jug_timeline_get_position (timeline), spot);
  if (action.kind == JUG_ACTION_CHOOSE && self->illustrating)
    {
      self->illustration.beside = NULL;
      memcpy (self->illustration.work, action.choices.work, sizeof self->illustration.work);
      update (self);
    }
  else if (action.kind == JUG_ACTION_CHOOSE)
    jug_tabs_set_view (self->tabs, picture->view, &action.choices);
  else if (action.kind == JUG_ACTION_SEEK)
    jug_timeline_seek (timeline, action.position);
  else if (action.kind == JUG_ACTION_OPEN && !self->illustrating)
    jug_session_open (self->session, &action.puzzle);
  else if (action.kind == JUG_ACTION_MOVE)
    jug_play_move (self->play, action.move);
  else if (action.kind == JUG_ACTION_SHOW)
    {
      jug_session_show (self->session, action.solution, 0);
      jug_timeline_set_playing (jug_session_get_timeline (self->session), TRUE);
      jug_solution_unref (action.solution);
    }
}

static void
on_jugs_picked (JugPanes *self, const JugSpot *spot)
{
  if (!jug_pour_input_pick (self->pour_input, spot))
    act_on_spot (self, self->jugs, spot);
}

static void
on_picture_picked (JugPanes *self, const JugSpot *spot)
{
  act_on_spot (self, self->picture, spot);
}

static void
choose_tab (GSimpleAction *action, GVariant *index, gpointer data)
{
  JugPanes *self = data;

  if (self->bare)
    jug_panes_illustrate (self, NULL);
  jug_tabs_choose_tab (self->tabs, g_variant_get_int32 (index));
  if (self->enlarged == self->jugs)
    set_enlarged (self, NULL);
}

static void
enlarge (GSimpleAction *action, GVariant *id, gpointer data)
{
  JugPanes *self = data;
  const char *name = g_variant_get_string (id, NULL);
  JugPictureWidget *named = g_str_equal (name, "jugs")      ? self->jugs
                            : g_str_equal (name, "picture") ? self->picture
                                                            : NULL;

  set_enlarged (self, named != self->enlarged ? named : NULL);
}

static void
zoom_by (JugPanes *self, double factor)
{
  const JugSpot *spot = jug_picture_widget_get_highlight (self->picture);
  JugPoint centre = spot != NULL ? jug_box_get_centre (spot->box) : (JugPoint){ 0 };

  jug_picture_widget_zoom (self->picture, factor, spot != NULL ? &centre : NULL);
}

static void
zoom_in (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  zoom_by (self, JUG_ZOOM_STEP);
}

static void
zoom_out (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  zoom_by (self, 1 / JUG_ZOOM_STEP);
}

static void
fit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  zoom_by (self, 0);
}

void
jug_panes_attach (JugPanes *self, JugPlay *play, GtkWidget *window)
{
  static const GActionEntry entries[] = {
    { "tab", choose_tab, "i" },
    { "enlarge", enlarge, "s", "''" },
    { "zoom-in", zoom_in },
    { "zoom-out", zoom_out },
    { "fit", fit },
  };
  JugSession *session = jug_play_get_session (play);
  JugTimeline *moves = jug_session_get_timeline (session);

  self->play = g_object_ref (play);
  self->session = session;
  self->actions = jug_add_actions (window, "panes", entries, G_N_ELEMENTS (entries), self);
  self->jugs_input = jug_picture_input_new (self->jugs);
  self->picture_input = jug_picture_input_new (self->picture);
  self->pour_input = jug_pour_input_new (self->jugs, play, window);
  jug_picture_widget_set_moves (self->jugs, moves);
  jug_picture_widget_set_moves (self->picture, moves);
  jug_listen (self->jugs, "highlighted", G_CALLBACK (jug_picture_widget_echo), self->picture);
  jug_listen (self->picture, "highlighted", G_CALLBACK (jug_picture_widget_echo), self->jugs);
  jug_listen (self->picture, "prepared", G_CALLBACK (on_prepared), self);
  jug_listen (self->jugs, "picked", G_CALLBACK (on_jugs_picked), self);
  jug_listen (self->jugs_input, "adjusted", G_CALLBACK (jug_session_adjust), session);
  jug_listen (self->picture, "picked", G_CALLBACK (on_picture_picked), self);
  jug_listen (self->picture_input, "adjusted", G_CALLBACK (jug_session_adjust), session);
  jug_listen (self->tabs, "changed", G_CALLBACK (update), self);
  jug_listen (session, "changed", G_CALLBACK (on_session_changed), self);
  jug_listen (session, "opened", G_CALLBACK (jug_confetti_stop), self->confetti);
  jug_listen (play, "won", G_CALLBACK (on_won), self);
  jug_listen (moves, "changed", G_CALLBACK (on_moves_changed), self);
  on_session_changed (self);
}

gboolean
jug_panes_is_bare (JugPanes *self)
{
  return self->bare;
}

JugTabs *
jug_panes_get_tabs (JugPanes *self)
{
  return self->tabs;
}

JugPictureWidget *
jug_panes_get_jugs (JugPanes *self)
{
  return self->jugs;
}

JugPictureWidget *
jug_panes_get_picture (JugPanes *self)
{
  return self->picture;
}

JugPictureWidget *
jug_panes_get_lead (JugPanes *self)
{
  return self->lead;
}

/* A projector has no tabs to choose with. */
static gboolean
should_be_narrow (JugPanes *self)
{
  int needed = self->illustrating ? TWO_PLAIN_PICTURES_WIDTH : TWO_PICTURES_WIDTH;

  return !self->bare && gtk_widget_get_width (GTK_WIDGET (self)) < needed;
}

static void
rearrange (gpointer data)
{
  JugPanes *self = data;

  self->rearranging = 0;
  self->narrow = should_be_narrow (self);
  jug_tabs_offer_jugs (self->tabs, self->narrow);
  if (self->narrow)
    set_enlarged (self, NULL);
  if (jug_tabs_get_view (self->tabs)->count_steps == NULL)
    jug_tabs_choose_jugs (self->tabs);
  update (self);
  g_object_notify_by_pspec (data, properties[PROP_NARROW]);
}

/* It asks for room for one picture, and makes do with that. */
static void
jug_panes_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *least,
                   int *natural, int *least_baseline, int *natural_baseline)
{
  JugPanes *self = JUG_PANES (widget);
  int tabs = jug_measure_least (self->tab_row, orientation, -1);
  int picture = MAX (jug_measure_least (self->jugs_pane, orientation, -1),
                     jug_measure_least (GTK_WIDGET (self->picture), orientation, -1));

  *least = *natural =
      orientation == GTK_ORIENTATION_VERTICAL ? tabs + picture : MAX (tabs, picture);
}

static void
place (gpointer widget, int x, int y, int width, int height)
{
  if (gtk_widget_get_visible (widget))
    gtk_widget_size_allocate (
        widget,
        &(GtkAllocation){
            x, y, MAX (width, jug_measure_least (widget, GTK_ORIENTATION_HORIZONTAL, -1)), height },
        -1);
}

static void
jug_panes_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  JugPanes *self = JUG_PANES (widget);
  gboolean both = gtk_widget_get_visible (self->jugs_pane)
                  && gtk_widget_get_visible (GTK_WIDGET (self->picture));
  int left = both ? width / 2 : 0;
  int top = gtk_widget_get_visible (self->tab_row)
                ? jug_measure_least (self->tab_row, GTK_ORIENTATION_VERTICAL, -1)
                : 0;

  place (self->tab_row, left, 0, width - left, top);
  place (self->picture, left, top, width - left, height - top);
  if (both)
    place (self->jugs_pane, 0, 0, left, height);
  else
    place (self->jugs_pane, 0, top, width, height - top);
  place (self->confetti, 0, 0, both ? left : width, height);

  /* Nothing may be shown or hidden in the middle of a layout. */
  if (should_be_narrow (self) != self->narrow && self->rearranging == 0)
    self->rearranging = g_idle_add_once (rearrange, self);
}

/* There Space, the arrows and the letters of Play are free. */
static gboolean
jug_panes_grab_focus (GtkWidget *widget)
{
  JugPanes *self = JUG_PANES (widget);

  return self->jugs_pane != NULL
         && gtk_widget_grab_focus (
             GTK_WIDGET (gtk_widget_get_visible (self->jugs_pane) ? self->jugs : self->picture));
}

/* Left to itself GTK would enter by grab_focus (), and so Tab would never reach the tabs. */
static gboolean
jug_panes_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean back =
      direction == GTK_DIR_TAB_BACKWARD || direction == GTK_DIR_LEFT || direction == GTK_DIR_UP;
  GtkWidget *child = gtk_widget_get_focus_child (widget);

  if (child == NULL)
    child = back ? gtk_widget_get_last_child (widget) : gtk_widget_get_first_child (widget);
  while (child != NULL && !gtk_widget_child_focus (child, direction))
    child = back ? gtk_widget_get_prev_sibling (child) : gtk_widget_get_next_sibling (child);
  return child != NULL;
}

static void
jug_panes_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  JugPanes *self = JUG_PANES (object);
  const gboolean flags[] = {
    [PROP_BARE] = self->bare, [PROP_NARROW] = self->narrow, [PROP_ENLARGED] = self->enlarged != NULL
  };

  if (id == PROP_LEAD)
    g_value_set_object (value, self->lead);
  else
    g_value_set_boolean (value, flags[id]);
}

static void
jug_panes_set_property (GObject *object, guint id, const GValue *bare, GParamSpec *spec)
{
  JugPanes *self = JUG_PANES (object);

  self->bare = g_value_get_boolean (bare);
  jug_set_css_class (GTK_WIDGET (self), "projected", self->bare);
  jug_picture_widget_set_text_scale (self->jugs, self->bare ? PROJECTOR_TEXT_SCALE : 1);
  jug_picture_widget_set_text_scale (self->picture, self->bare ? PROJECTOR_TEXT_SCALE : 1);
  if (self->play != NULL)
    update (self);
}

static void
jug_panes_dispose (GObject *object)
{
  JugPanes *self = JUG_PANES (object);

  g_clear_handle_id (&self->rearranging, g_source_remove);
  g_clear_object (&self->pour_input);
  g_clear_object (&self->jugs_input);
  g_clear_object (&self->picture_input);
  gtk_widget_dispose_template (GTK_WIDGET (self), JUG_TYPE_PANES);
  g_clear_object (&self->actions);
  g_clear_object (&self->play);
  G_OBJECT_CLASS (jug_panes_parent_class)->dispose (object);
}

static void
jug_panes_class_init (JugPanesClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = jug_panes_dispose;
  object_class->get_property = jug_panes_get_property;
  object_class->set_property = jug_panes_set_property;
  widget_class->measure = jug_panes_measure;
  widget_class->size_allocate = jug_panes_size_allocate;
  widget_class->focus = jug_panes_focus;
  widget_class->grab_focus = jug_panes_grab_focus;
  properties[PROP_BARE] = g_param_spec_boolean ("bare", NULL, NULL, FALSE, G_PARAM_READWRITE);
  properties[PROP_NARROW] = g_param_spec_boolean ("narrow", NULL, NULL, FALSE, G_PARAM_READABLE);
  properties[PROP_ENLARGED] =
      g_param_spec_boolean ("enlarged", NULL, NULL, FALSE, G_PARAM_READABLE);
  properties[PROP_LEAD] =
      g_param_spec_object ("lead", NULL, NULL, JUG_TYPE_PICTURE_WIDGET, G_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  pointed_signal = g_signal_new ("pointed", JUG_TYPE_PANES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_BOOLEAN, 2, G_TYPE_POINTER, G_TYPE_POINTER);

  g_type_ensure (JUG_TYPE_CONFETTI);
  g_type_ensure (JUG_TYPE_TABS);
  gtk_widget_class_set_template_from_resource (widget_class, JUG_RESOURCE ("panes.ui"));
  gtk_widget_class_bind_template_child (widget_class, JugPanes, jugs_pane);
  gtk_widget_class_bind_template_child (widget_class, JugPanes, jugs_button);
  gtk_widget_class_bind_template_child (widget_class, JugPanes, jugs);
  gtk_widget_class_bind_template_child (widget_class, JugPanes, tab_row);
  gtk_widget_class_bind_template_child (widget_class, JugPanes, tabs);
  gtk_widget_class_bind_template_child (widget_class, JugPanes, picture_button);
  gtk_widget_class_bind_template_child (widget_class, JugPanes, picture);
  gtk_widget_class_bind_template_child (widget_class, JugPanes, confetti);
}

static void
jug_panes_init (JugPanes *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
