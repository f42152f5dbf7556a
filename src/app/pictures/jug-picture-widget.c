#include "app/pictures/jug-picture-widget.h"

#include "app/jug-speech.h"
#include "app/jug-theme.h"
#include "app/jug-widgets.h"
#include "app/pictures/jug-picture-input.h"
#include "app/pictures/jug-tiles.h"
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

struct _JugPictureWidget
{
  GtkWidget parent_instance;
  GtkWidget *spinner;
  JugTimeline *moves;
  JugTimeline *steps;
  Order order;
  JugPicture *picture;
  JugLayerCache *sheet;
  JugLayerCache *next; /* lent by the work, for as long as that is painting it */
  JugTiles *tiles;
  GCancellable *preparing;
  GCancellable *painting;
  guint patience;
  gboolean steps_are_stale;
  double text_scale;
  AdwAnimation *slide;
  double lag;
  double zoom;
  JugZoom lens;
  JugHeld grip;
  JugSpot highlight; /* none while its box is empty */
};

G_DEFINE_FINAL_TYPE (JugPictureWidget, jug_picture_widget, GTK_TYPE_WIDGET)

static guint prepared_signal;
static guint picked_signal;

JugTimeline *
jug_picture_widget_get_timeline (JugPictureWidget *self)
{
  gboolean own = self->picture != NULL ? jug_picture_has_own_steps (self->picture)
                                       : self->order.view != NULL && self->order.view->count_steps;

  return own ? self->steps : self->moves;
}

static JugCanvas
make_canvas (JugPictureWidget *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  JugCanvas canvas = jug_canvas_make (gtk_widget_get_width (widget), gtk_widget_get_height (widget),
                                      jug_theme_get_palette ());

  canvas.em = MIN (canvas.em, MAX (SMALLEST_EM, round (canvas.height / 26)));

  /* Larger text stops where it would leave no room for the picture. */
  canvas.em = round (CLAMP (canvas.em * self->text_scale * jug_theme_get_text_scale (widget),
                            canvas.em, MAX (canvas.em, MIN (canvas.width, canvas.height) / 22)));
  canvas.zoom = self->lens;
  return canvas;
}

static void
describe (JugPictureWidget *self)
{
  const JugSpot *spot = jug_picture_widget_get_highlight (self);
  const JugPicture *picture = self->picture;
  g_autofree char *text = NULL;

  if (picture == NULL)
    return;
  if (spot != NULL && picture->view->name_spot != NULL)
    text = picture->view->name_spot (picture->data, picture->scene, spot);
  if (text == NULL)
    text = jug_picture_describe (
        picture, jug_timeline_get_position (jug_picture_widget_get_timeline (self)));
  jug_describe (self, text);
}

static void
set_waiting (JugPictureWidget *self, gboolean waiting)
{
  g_clear_handle_id (&self->patience, g_source_remove);
  gtk_spinner_set_spinning (GTK_SPINNER (self->spinner), waiting);
  jug_set_visible (self->spinner, waiting);
}

static void
on_slow (gpointer data)
{
  JugPictureWidget *self = data;

  self->patience = 0;
  g_clear_pointer (&self->sheet, jug_layer_cache_unref);
  set_waiting (self, TRUE);
}

static gpointer
paint_still (gpointer sheet, GCancellable *cancellable, GError **error)
{
  jug_layer_cache_paint_still (sheet);
  return jug_layer_cache_ref (sheet);
}

static void
adopt_sheet (JugPictureWidget *self, JugLayerCache *sheet)
{
  g_clear_pointer (&self->sheet, jug_layer_cache_unref);
  self->sheet = sheet;
  g_clear_handle_id (&self->patience, g_source_remove);
}

static void
on_painted (gpointer owner, gpointer sheet, const GError *error)
{
  adopt_sheet (owner, jug_layer_cache_ref (sheet));
  set_waiting (owner, FALSE);
  gtk_widget_queue_draw (owner);
}

static gboolean
has_current_sheet (JugPictureWidget *self, const JugCanvas *canvas)
{
  return self->sheet != NULL
         && jug_layer_cache_matches (self->sheet, self->picture, canvas,
                                     gtk_widget_get_scale_factor (GTK_WIDGET (self)));
}

/* One sheet at a time: while the size or the zoom keeps changing, each finished sheet is shown
 * and the next starts from the latest. */
static void
renew_sheet (JugPictureWidget *self)
{
  static const JugWork work = { paint_still, on_painted, (GDestroyNotify) jug_layer_cache_unref,
                                (GDestroyNotify) jug_layer_cache_unref };
  JugCanvas canvas = make_canvas (self);
  JugLayerCache *sheet;

  if (self->picture == NULL || self->painting != NULL || canvas.width < 1 || canvas.height < 1
      || has_current_sheet (self, &canvas))
    return;
  sheet =
      jug_layer_cache_new (self->picture, &canvas, gtk_widget_get_scale_factor (GTK_WIDGET (self)));
  if (jug_view_get_tab (self->order.view) == NULL)
    {
      jug_layer_cache_paint_still (sheet);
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
  JugPictureWidget *self = owner;
  guint64 length = jug_picture_get_length (picture);

  self->picture = jug_picture_ref (picture);
  if (!jug_picture_has_own_steps (picture))
    jug_timeline_reset (self->steps, 0, 0);
  else if (self->steps_are_stale || length != jug_timeline_get_length (self->steps))
    jug_timeline_reset (self->steps, length, 0);
  self->steps_are_stale = FALSE;
  if (self->lag != 0)
    {
      adw_timed_animation_set_value_from (ADW_TIMED_ANIMATION (self->slide), self->lag);
      adw_animation_play (self->slide);
    }
  describe (self);
  g_signal_emit (self, prepared_signal, 0);
  if (!(jug_view_get_tab (self->order.view) == NULL))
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
  JUG_PICTURE_WIDGET (data)->lag = lag;
  gtk_widget_queue_draw (data);
}

void
jug_picture_widget_show (JugPictureWidget *self, const JugView *view, JugScene *scene,
                         const JugChoices *choices)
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
    jug_picture_widget_zoom (self, 0, NULL);

  jug_work_cancel (&self->preparing);
  jug_work_cancel (&self->painting);
  g_clear_pointer (&self->picture, jug_picture_unref);
  jug_scene_ref (scene);
  g_clear_pointer (&self->order.scene, jug_scene_unref);
  if (self->steps_are_stale || !(jug_view_get_tab (view) == NULL))
    self->highlight = (JugSpot){ 0 };
  self->order = order;
  jug_set_accessible_name (GTK_WIDGET (self), name);

  if (jug_view_get_tab (view) == NULL)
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
jug_picture_widget_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  JugPictureWidget *self = JUG_PICTURE_WIDGET (widget);

  /* A sheet finished during this very frame need not wait for the next. */
  if (self->painting != NULL && !gtk_widget_get_visible (self->spinner)
      && jug_layer_cache_wait (self->next, self->sheet == NULL ? FIRST_WAIT_US : 0))
    {
      adopt_sheet (self, jug_layer_cache_ref (self->next));
      jug_work_cancel (&self->painting);
    }
  renew_sheet (self);
  if (jug_picture_widget_get_cache (self) != NULL)
    {
      cairo_surface_t *frame = jug_layer_cache_paint_frame (
          self->sheet, jug_timeline_get_moment (jug_picture_widget_get_timeline (self)), self->grip,
          jug_picture_widget_get_highlight (self));

      if (frame != NULL)
        jug_tiles_update (self->tiles, frame, jug_layer_cache_get_scale (self->sheet));
    }
  if (self->sheet != NULL)
    jug_tiles_snapshot (self->tiles, snapshot);
  gtk_widget_snapshot_child (widget, self->spinner, snapshot);
}

/* The worker starts here, so that it paints while the main thread draws the rest of the frame. */
static void
jug_picture_widget_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  JugPictureWidget *self = JUG_PICTURE_WIDGET (widget);

  gtk_widget_measure (self->spinner, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_allocate (self->spinner, width, height, baseline, NULL);
  renew_sheet (self);
}

static void
jug_picture_widget_dispose (GObject *object)
{
  JugPictureWidget *self = JUG_PICTURE_WIDGET (object);

  jug_work_cancel (&self->preparing);
  jug_work_cancel (&self->painting);
  g_clear_handle_id (&self->patience, g_source_remove);
  g_clear_object (&self->slide);
  g_clear_pointer (&self->spinner, gtk_widget_unparent);
  G_OBJECT_CLASS (jug_picture_widget_parent_class)->dispose (object);
}

static void
jug_picture_widget_finalize (GObject *object)
{
  JugPictureWidget *self = JUG_PICTURE_WIDGET (object);

  g_clear_object (&self->moves);
  g_object_unref (self->steps);
  g_clear_pointer (&self->order.scene, jug_scene_unref);
  g_clear_pointer (&self->picture, jug_picture_unref);
  g_clear_pointer (&self->sheet, jug_layer_cache_unref);
  jug_tiles_free (self->tiles);
  G_OBJECT_CLASS (jug_picture_widget_parent_class)->finalize (object);
}

static void
jug_picture_widget_class_init (JugPictureWidgetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = jug_picture_widget_dispose;
  G_OBJECT_CLASS (klass)->finalize = jug_picture_widget_finalize;
  widget_class->snapshot = jug_picture_widget_snapshot;
  widget_class->size_allocate = jug_picture_widget_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "easel");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  prepared_signal = jug_signal_new ("prepared", JUG_TYPE_PICTURE_WIDGET);
  picked_signal = g_signal_new ("picked", JUG_TYPE_PICTURE_WIDGET, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
on_timeline_changed (JugPictureWidget *self)
{
  /* A spot of the step layer may be about to vanish. */
  if (self->order.view != NULL && !(jug_view_get_tab (self->order.view) == NULL))
    self->highlight = (JugSpot){ 0 };
  describe (self);
}

static void
follow (JugPictureWidget *self, JugTimeline *timeline)
{
  jug_listen (timeline, "moved", G_CALLBACK (gtk_widget_queue_draw), self);
  jug_listen (timeline, "changed", G_CALLBACK (on_timeline_changed), self);
}

static void
jug_picture_widget_init (JugPictureWidget *self)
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
  jug_picture_widget_add_input (self);
}

void
jug_picture_widget_set_moves (JugPictureWidget *self, JugTimeline *moves)
{
  self->moves = g_object_ref (moves);
  follow (self, moves);
}

JugPicture *
jug_picture_widget_get_picture (JugPictureWidget *self)
{
  return self->picture;
}

JugLayerCache *
jug_picture_widget_get_cache (JugPictureWidget *self)
{
  return self->sheet != NULL && jug_layer_cache_get_picture (self->sheet) == self->picture
             ? self->sheet
             : NULL;
}

gboolean
jug_picture_widget_is_settled (JugPictureWidget *self)
{
  JugCanvas canvas = make_canvas (self);

  return !gtk_widget_get_mapped (GTK_WIDGET (self))
         || (self->lag == 0 && has_current_sheet (self, &canvas));
}

void
jug_picture_widget_set_text_scale (JugPictureWidget *self, double scale)
{
  self->text_scale = scale;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
jug_picture_widget_set_held (JugPictureWidget *self, JugHeld grip)
{
  self->grip = grip;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const JugSpot *
jug_picture_widget_get_highlight (JugPictureWidget *self)
{
  return self->highlight.box.width > 0 ? &self->highlight : NULL;
}

void
jug_picture_widget_set_highlight (JugPictureWidget *self, const JugSpot *spot)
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
jug_picture_widget_pick (JugPictureWidget *self, const JugSpot *spot)
{
  JugSpot copy = spot != NULL ? *spot : (JugSpot){ 0 }; /* a handler may replace the sheet */

  g_signal_emit (self, picked_signal, 0, spot != NULL ? &copy : NULL);
}

static JugPoint
get_zoom_limit (JugPictureWidget *self)
{
  const JugPicture *picture = self->picture;
  JugCanvas canvas = make_canvas (self);

  if (picture == NULL || picture->unavailable_reason != NULL
      || picture->view->get_zoom_limit == NULL)
    return (JugPoint){ 1, 1 };
  return picture->view->get_zoom_limit (picture->data, &canvas);
}

gboolean
jug_picture_widget_can_zoom (JugPictureWidget *self)
{
  return get_zoom_limit (self).x > 1;
}

void
jug_picture_widget_pan (JugPictureWidget *self, JugPoint distance)
{
  jug_zoom_pan (&self->lens, distance,
                (JugPoint){ gtk_widget_get_width (GTK_WIDGET (self)),
                            gtk_widget_get_height (GTK_WIDGET (self)) });
  if (self->zoom > 1)
    jug_picture_widget_set_highlight (self, NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
jug_picture_widget_zoom (JugPictureWidget *self, double factor, const JugPoint *centre)
{
  JugPoint limit = factor > 0 ? get_zoom_limit (self) : (JugPoint){ 1, 1 };
  JugPoint at = factor > 0 && jug_picture_widget_get_cache (self) != NULL
                    ? jug_layer_cache_find_anchor (self->sheet, &self->lens, centre)
                    : (JugPoint){ 0 };

  if (self->zoom > 1)
    jug_picture_widget_set_highlight (self, NULL);
  self->zoom = CLAMP (self->zoom * factor, 1, MAX (limit.x, limit.y));
  jug_zoom_to (&self->lens, (JugPoint){ MIN (self->zoom, limit.x), MIN (self->zoom, limit.y) }, at);
  jug_picture_widget_pan (self, (JugPoint){ 0 });
}
