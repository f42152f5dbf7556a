#include "app/easel/jug-easel.h"

#include "app/easel/jug-easel-input.h"
#include "app/easel/jug-tiles.h"
#include "app/jug-speech.h"
#include "app/jug-theme.h"
#include "app/jug-widgets.h"
#include "core/jug-notation.h"
#include "model/jug-signal.h"
#include "model/jug-work.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* The last picture stays, frozen, for this long; then a spinner takes its place. */
#define PATIENCE_MS 120
#define FIRST_WAIT_US 12000 /* cheaper than showing the window twice */
#define SLIDE_MS 400
#define SMALLEST_EM 10 /* on a very short screen */

typedef struct
{
  const JugView *view;
  JugScene *scene;
  JugChoices choices;
} Order;

struct _JugEasel
{
  GtkWidget parent_instance;
  GtkWidget *spinner;
  JugTimeline *moves;
  JugTimeline *steps;
  Order order;
  JugPicture *picture;
  JugSheet *sheet;
  JugSheet *next; /* lent by the work, for as long as that is painting it */
  JugTiles *tiles;
  GCancellable *preparing;
  GCancellable *painting;
  guint patience;
  gboolean steps_are_stale;
  double text_scale;
  AdwAnimation *slide;
  double lag;
  double zoom;
  JugLens lens;
  JugGrip grip;
  JugSpot highlight; /* none while its box is empty */
};

G_DEFINE_FINAL_TYPE (JugEasel, jug_easel, GTK_TYPE_WIDGET)

static guint prepared_signal;
static guint picked_signal;

JugTimeline *
jug_easel_get_timeline (JugEasel *self)
{
  gboolean own = self->picture != NULL ? jug_picture_has_own_steps (self->picture)
                                       : self->order.view != NULL && self->order.view->count_steps;

  return own ? self->steps : self->moves;
}

static JugCanvas
make_canvas (JugEasel *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  JugCanvas canvas = jug_canvas_make (gtk_widget_get_width (widget), gtk_widget_get_height (widget),
                                      jug_theme_get_palette ());

  canvas.em = MIN (canvas.em, MAX (SMALLEST_EM, round (canvas.height / 26)));

  /* Larger text stops where it would leave no room for the picture. */
  canvas.em = round (CLAMP (canvas.em * self->text_scale * jug_theme_get_text_scale (widget),
                            canvas.em, MAX (canvas.em, MIN (canvas.width, canvas.height) / 22)));
  canvas.lens = self->lens;
  canvas.lag = self->lag;
  canvas.now = jug_timeline_get_moment (jug_easel_get_timeline (self));
  return canvas;
}

static void
describe (JugEasel *self)
{
  const JugSpot *spot = jug_easel_get_highlight (self);
  const JugPicture *picture = self->picture;
  g_autofree char *text = NULL;

  if (picture == NULL)
    return;
  if (spot != NULL && picture->view->name_spot != NULL)
    text = picture->view->name_spot (picture->data, picture->scene, spot);
  if (text == NULL)
    text =
        jug_picture_describe (picture, jug_timeline_get_position (jug_easel_get_timeline (self)));
  jug_describe (self, text);
}

static void
set_waiting (JugEasel *self, gboolean waiting)
{
  g_clear_handle_id (&self->patience, g_source_remove);
  gtk_spinner_set_spinning (GTK_SPINNER (self->spinner), waiting);
  jug_set_visible (self->spinner, waiting);
}

static void
on_slow (gpointer data)
{
  JugEasel *self = data;

  self->patience = 0;
  g_clear_pointer (&self->sheet, jug_sheet_unref);
  set_waiting (self, TRUE);
}

static gpointer
paint_still (gpointer sheet, GCancellable *cancellable, GError **error)
{
  jug_sheet_paint_still (sheet);
  return jug_sheet_ref (sheet);
}

static void
adopt_sheet (JugEasel *self, JugSheet *sheet)
{
  g_clear_pointer (&self->sheet, jug_sheet_unref);
  self->sheet = sheet;
  g_clear_handle_id (&self->patience, g_source_remove);
}

static void
on_painted (gpointer owner, gpointer sheet, const GError *error)
{
  adopt_sheet (owner, jug_sheet_ref (sheet));
  set_waiting (owner, FALSE);
  gtk_widget_queue_draw (owner);
}

static gboolean
has_current_sheet (JugEasel *self, const JugCanvas *canvas)
{
  return self->sheet != NULL
         && jug_sheet_matches (self->sheet, self->picture, canvas,
                               gtk_widget_get_scale_factor (GTK_WIDGET (self)));
}

/* One sheet at a time: while the size or the zoom keeps changing, each finished sheet is shown
 * and the next starts from the latest. */
static void
renew_sheet (JugEasel *self)
{
  static const JugWork work = { paint_still, on_painted, (GDestroyNotify) jug_sheet_unref,
                                (GDestroyNotify) jug_sheet_unref };
  JugCanvas canvas = make_canvas (self);
  JugSheet *sheet;

  if (self->picture == NULL || self->painting != NULL || canvas.width < 1 || canvas.height < 1
      || has_current_sheet (self, &canvas))
    return;
  sheet = jug_sheet_new (self->picture, &canvas, gtk_widget_get_scale_factor (GTK_WIDGET (self)));
  if (self->order.view->flags & JUG_VIEW_INSTANT)
    {
      jug_sheet_paint_still (sheet);
      adopt_sheet (self, sheet);
    }
  else
    jug_work_start (&self->painting, &work, self, self->next = sheet);
}

static gpointer
prepare (gpointer input, GCancellable *cancellable, GError **error)
{
  const Order *order = input;

  return jug_picture_new (order->view, order->scene, &order->choices, cancellable);
}

static void
on_prepared (gpointer owner, gpointer picture, const GError *error)
{
  JugEasel *self = owner;
  guint64 length = jug_picture_get_length (picture);

  self->picture = jug_picture_ref (picture);
  if (!jug_picture_has_own_steps (picture))
    jug_timeline_reset (self->steps, 0, 0);
  else if (self->steps_are_stale || length != jug_timeline_get_length (self->steps))
    jug_timeline_reset (self->steps, length,
                        self->order.view->flags & JUG_VIEW_UNFOLDS ? 0 : length);
  self->steps_are_stale = FALSE;
  if (self->lag != 0)
    {
      adw_timed_animation_set_value_from (ADW_TIMED_ANIMATION (self->slide), self->lag);
      adw_animation_play (self->slide);
    }
  describe (self);
  g_signal_emit (self, prepared_signal, 0);
  if (!(self->order.view->flags & JUG_VIEW_INSTANT))
    renew_sheet (self);
  gtk_widget_queue_draw (owner);
}

static void
order_free (gpointer data)
{
  jug_scene_unref (((Order *) data)->scene);
  g_free (data);
}

static void
on_slide (double lag, gpointer data)
{
  JUG_EASEL (data)->lag = lag;
  gtk_widget_queue_draw (data);
}

/* It starts once the picture is ready, and from wherever an earlier slide has got to. */
static void
plan_slide (JugEasel *self, const Order *next)
{
  const Order *last = &self->order;

  if (adw_animation_get_state (self->slide) == ADW_ANIMATION_PLAYING)
    adw_animation_pause (self->slide);
  if (next->view == last->view && next->view->flags & JUG_VIEW_SLIDES
      && next->scene->memos == last->scene->memos)
    self->lag +=
        (double) last->scene->puzzle.goal.amount - (double) next->scene->puzzle.goal.amount;
  else
    self->lag = 0;
}

void
jug_easel_show (JugEasel *self, const JugView *view, JugScene *scene, const JugChoices *choices)
{
  static const JugWork work = { prepare, on_prepared, order_free,
                                (GDestroyNotify) jug_picture_unref };
  Order order = { view, scene, choices != NULL ? *choices : (JugChoices){ { 0 } } };
  /* Translators: what a screen reader calls a picture; %s is a view, such as "Graph". */
  g_autofree char *name = g_strdup_printf (_ ("%s picture"), _ (view->title));
  gboolean same_choices = memcmp (&order.choices, &self->order.choices, sizeof order.choices) == 0;

  if (view == self->order.view && scene == self->order.scene && same_choices)
    return;
  if (view != self->order.view || !jug_puzzle_equal (&scene->puzzle, &self->order.scene->puzzle))
    self->steps_are_stale = TRUE;
  if (self->steps_are_stale || !same_choices)
    jug_easel_zoom (self, 0, NULL);

  plan_slide (self, &order);
  jug_work_cancel (&self->preparing);
  jug_work_cancel (&self->painting);
  g_clear_pointer (&self->picture, jug_picture_unref);
  jug_scene_ref (scene);
  g_clear_pointer (&self->order.scene, jug_scene_unref);
  if (self->steps_are_stale || !(view->flags & JUG_VIEW_INSTANT))
    self->highlight = (JugSpot){ 0 };
  self->order = order;
  jug_set_accessible_name (GTK_WIDGET (self), name);

  if (view->flags & JUG_VIEW_INSTANT)
    {
      g_autoptr (JugPicture) picture = prepare (&order, NULL, NULL);

      set_waiting (self, FALSE);
      on_prepared (self, picture, NULL);
      return;
    }
  if (self->patience == 0)
    self->patience = g_timeout_add_once (PATIENCE_MS, on_slow, self);
  jug_scene_ref (scene);
  jug_work_start (&self->preparing, &work, self, g_memdup2 (&order, sizeof order));
}

static void
jug_easel_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  JugEasel *self = JUG_EASEL (widget);

  /* A sheet finished during this very frame need not wait for the next. */
  if (self->painting != NULL && !gtk_widget_get_visible (self->spinner)
      && jug_sheet_wait (self->next, self->sheet == NULL ? FIRST_WAIT_US : 0))
    {
      adopt_sheet (self, jug_sheet_ref (self->next));
      jug_work_cancel (&self->painting);
    }
  renew_sheet (self);
  if (jug_easel_get_sheet (self) != NULL)
    {
      cairo_surface_t *frame = jug_sheet_paint_frame (
          self->sheet, jug_timeline_get_moment (jug_easel_get_timeline (self)), self->grip,
          jug_easel_get_highlight (self));

      if (frame != NULL)
        jug_tiles_update (self->tiles, frame, jug_sheet_get_scale (self->sheet));
    }
  if (self->sheet != NULL)
    jug_tiles_snapshot (self->tiles, snapshot);
  gtk_widget_snapshot_child (widget, self->spinner, snapshot);
}

/* The worker starts here, so that it paints while the main thread draws the rest of the frame. */
static void
jug_easel_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  JugEasel *self = JUG_EASEL (widget);

  gtk_widget_measure (self->spinner, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_allocate (self->spinner, width, height, baseline, NULL);
  renew_sheet (self);
}

static void
jug_easel_dispose (GObject *object)
{
  JugEasel *self = JUG_EASEL (object);

  jug_work_cancel (&self->preparing);
  jug_work_cancel (&self->painting);
  g_clear_handle_id (&self->patience, g_source_remove);
  g_clear_object (&self->slide);
  g_clear_pointer (&self->spinner, gtk_widget_unparent);
  G_OBJECT_CLASS (jug_easel_parent_class)->dispose (object);
}

static void
jug_easel_finalize (GObject *object)
{
  JugEasel *self = JUG_EASEL (object);

  g_clear_object (&self->moves);
  g_object_unref (self->steps);
  g_clear_pointer (&self->order.scene, jug_scene_unref);
  g_clear_pointer (&self->picture, jug_picture_unref);
  g_clear_pointer (&self->sheet, jug_sheet_unref);
  jug_tiles_free (self->tiles);
  G_OBJECT_CLASS (jug_easel_parent_class)->finalize (object);
}

static void
jug_easel_class_init (JugEaselClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = jug_easel_dispose;
  G_OBJECT_CLASS (klass)->finalize = jug_easel_finalize;
  widget_class->snapshot = jug_easel_snapshot;
  widget_class->size_allocate = jug_easel_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "easel");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  prepared_signal = jug_signal_new ("prepared", JUG_TYPE_EASEL);
  picked_signal = g_signal_new ("picked", JUG_TYPE_EASEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
on_timeline_changed (JugEasel *self)
{
  /* A spot of the step layer may be about to vanish. */
  if (self->order.view != NULL && !(self->order.view->flags & JUG_VIEW_INSTANT))
    self->highlight = (JugSpot){ 0 };
  describe (self);
}

static void
follow (JugEasel *self, JugTimeline *timeline)
{
  jug_listen (timeline, "moved", G_CALLBACK (gtk_widget_queue_draw), self);
  jug_listen (timeline, "changed", G_CALLBACK (on_timeline_changed), self);
}

static void
jug_easel_init (JugEasel *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->tiles = jug_tiles_new ();
  self->steps = jug_timeline_new ();
  self->slide = adw_timed_animation_new (widget, 0, 0, SLIDE_MS,
                                         adw_callback_animation_target_new (on_slide, self, NULL));
  self->text_scale = self->zoom = 1;
  self->lens.scale = (JugPoint){ 1, 1 };
  self->spinner =
      g_object_new (GTK_TYPE_SPINNER, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                    "width-request", 32, "height-request", 32, "visible", FALSE, NULL);
  gtk_widget_set_parent (self->spinner, widget);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_focusable (widget, TRUE);
  follow (self, self->steps);
  jug_theme_redraw_on_change (widget);
  jug_easel_add_input (self);
}

void
jug_easel_set_moves (JugEasel *self, JugTimeline *moves)
{
  self->moves = g_object_ref (moves);
  follow (self, moves);
}

JugPicture *
jug_easel_get_picture (JugEasel *self)
{
  return self->picture;
}

JugSheet *
jug_easel_get_sheet (JugEasel *self)
{
  return self->sheet != NULL && jug_sheet_get_picture (self->sheet) == self->picture ? self->sheet
                                                                                     : NULL;
}

gboolean
jug_easel_is_settled (JugEasel *self)
{
  JugCanvas canvas = make_canvas (self);

  return !gtk_widget_get_mapped (GTK_WIDGET (self))
         || (self->lag == 0 && has_current_sheet (self, &canvas));
}

void
jug_easel_set_text_scale (JugEasel *self, double scale)
{
  self->text_scale = scale;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
jug_easel_set_grip (JugEasel *self, JugGrip grip)
{
  self->grip = grip;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const JugSpot *
jug_easel_get_highlight (JugEasel *self)
{
  return self->highlight.box.width > 0 ? &self->highlight : NULL;
}

void
jug_easel_set_highlight (JugEasel *self, const JugSpot *spot)
{
  JugSpot wanted = spot != NULL ? *spot : (JugSpot){ 0 };
  JugBox old = self->highlight.box;

  if (wanted.box.x == old.x && wanted.box.y == old.y && wanted.box.width == old.width)
    return;
  self->highlight = wanted;
  describe (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
jug_easel_pick (JugEasel *self, const JugSpot *spot)
{
  JugSpot copy = spot != NULL ? *spot : (JugSpot){ 0 }; /* a handler may replace the sheet */

  g_signal_emit (self, picked_signal, 0, spot != NULL ? &copy : NULL);
}

static JugPoint
get_zoom_limit (JugEasel *self)
{
  const JugPicture *picture = self->picture;
  JugCanvas canvas = make_canvas (self);

  if (picture == NULL || picture->excuse != NULL || picture->view->get_zoom_limit == NULL)
    return (JugPoint){ 1, 1 };
  canvas.scene = picture->scene;
  return picture->view->get_zoom_limit (picture->data, &canvas);
}

gboolean
jug_easel_can_zoom (JugEasel *self)
{
  return get_zoom_limit (self).x > 1;
}

void
jug_easel_pan (JugEasel *self, JugPoint distance)
{
  jug_lens_pan (&self->lens, distance,
                (JugPoint){ gtk_widget_get_width (GTK_WIDGET (self)),
                            gtk_widget_get_height (GTK_WIDGET (self)) });
  if (self->zoom > 1)
    jug_easel_set_highlight (self, NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
jug_easel_zoom (JugEasel *self, double factor, const JugPoint *centre)
{
  JugPoint limit = factor > 0 ? get_zoom_limit (self) : (JugPoint){ 1, 1 };
  JugPoint at = factor > 0 && jug_easel_get_sheet (self) != NULL
                    ? jug_sheet_find_anchor (self->sheet, &self->lens, centre)
                    : (JugPoint){ 0 };

  if (self->zoom > 1)
    jug_easel_set_highlight (self, NULL);
  self->zoom = CLAMP (self->zoom * factor, 1, MAX (limit.x, limit.y));
  jug_lens_zoom (&self->lens, (JugPoint){ MIN (self->zoom, limit.x), MIN (self->zoom, limit.y) },
                 at);
  jug_easel_pan (self, (JugPoint){ 0 });
}
