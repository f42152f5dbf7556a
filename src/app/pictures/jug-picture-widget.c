#include "app/pictures/jug-picture-widget.h"

#include "app/jug-speech.h"
#include "app/jug-theme.h"
#include "app/jug-widgets.h"
#include "app/pictures/jug-layer-cache.h"
#include "core/jug-notation.h"
#include "model/jug-signal.h"
#include "model/jug-work.h"

#include <glib/gi18n.h>

/* The last picture stays, frozen, for this long; then a spinner takes its place. */
#define PATIENCE_MS 120
#define USUAL_SIZE 550
#define WORTH_ZOOMING 4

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
  gboolean steps_are_stale;
  Order order;
  JugPicture *picture;
  JugLayerCache *cache;
  GCancellable *preparing;
  GCancellable *painting;
  guint patience;
  guint64 last_step;
  gboolean unheaded, uncaptioned;
  double text_scale;
  double magnification;
  JugZoom zoom;
  JugFrame frame;    /* less the moment */
  JugSpot highlight; /* none while its box is empty */
  JugSpot echo;
};

G_DEFINE_FINAL_TYPE (JugPictureWidget, jug_picture_widget, GTK_TYPE_WIDGET)

static guint prepared_signal;
static guint highlighted_signal;
static guint picked_signal;

JugTimeline *
jug_picture_widget_get_timeline (JugPictureWidget *self)
{
  gboolean own = self->picture != NULL ? jug_picture_has_own_steps (self->picture)
                                       : self->order.view != NULL && self->order.view->count_steps;

  return own ? self->steps : self->moves;
}

JugCanvas
jug_picture_widget_get_canvas (JugPictureWidget *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  JugCanvas canvas = jug_canvas_make (gtk_widget_get_width (widget), gtk_widget_get_height (widget),
                                      jug_theme_get_palette ());

  jug_canvas_scale_text (&canvas, self->text_scale * jug_theme_get_text_scale (widget));
  canvas.zoom = self->zoom;
  canvas.unheaded = self->unheaded;
  canvas.uncaptioned = self->uncaptioned;
  return canvas;
}

JugFrame
jug_picture_widget_get_frame (JugPictureWidget *self)
{
  JugFrame frame = self->frame;

  frame.now = jug_timeline_get_moment (jug_picture_widget_get_timeline (self));
  return frame;
}

static void
describe (JugPictureWidget *self)
{
  const JugSpot *spot = jug_picture_widget_get_highlight (self);
  guint64 position = jug_timeline_get_position (jug_picture_widget_get_timeline (self));
  g_autofree char *text = NULL;

  if (self->picture == NULL)
    return;
  if (spot != NULL)
    text = jug_picture_name_spot (self->picture, spot);
  if (text == NULL)
    text = jug_picture_describe (self->picture, position);
  jug_describe (self, text);
}

/* With no cache, the spinner shows. */
static void
set_cache (JugPictureWidget *self, JugLayerCache *cache)
{
  g_clear_handle_id (&self->patience, g_source_remove);
  g_clear_pointer (&self->cache, jug_layer_cache_unref);
  self->cache = cache;
  gtk_spinner_set_spinning (GTK_SPINNER (self->spinner), cache == NULL);
}

static void
on_slow (gpointer self)
{
  JUG_PICTURE_WIDGET (self)->patience = 0;
  set_cache (self, NULL);
  gtk_widget_queue_draw (self);
}

static gpointer
fill_cache (gpointer cache, GCancellable *cancellable, GError **error)
{
  jug_layer_cache_fill (cache);
  return cache;
}

static void
on_filled (gpointer self, gpointer cache, const GError *error)
{
  set_cache (self, jug_layer_cache_ref (cache));
  gtk_widget_queue_draw (self);
}

static gboolean
has_current_cache (JugPictureWidget *self)
{
  JugCanvas canvas = jug_picture_widget_get_canvas (self);
  JugFrame frame = jug_picture_widget_get_frame (self);

  return self->cache != NULL
         && jug_layer_cache_matches (self->cache, self->picture, &canvas, &frame,
                                     gtk_widget_get_scale_factor (GTK_WIDGET (self)));
}

/* One worker at a time: while the size or the zoom keeps changing, each finished cache is shown and
 * the next starts from the latest. */
static void
renew_cache (JugPictureWidget *self)
{
  static const JugWork work = { fill_cache, on_filled, (GDestroyNotify) jug_layer_cache_unref };
  JugCanvas canvas = jug_picture_widget_get_canvas (self);
  JugFrame frame = jug_picture_widget_get_frame (self);
  JugLayerCache *cache;

  if (self->picture == NULL || self->painting != NULL || canvas.width < 1 || canvas.height < 1
      || has_current_cache (self))
    return;
  cache = jug_layer_cache_new (self->picture, &canvas, &frame,
                               gtk_widget_get_scale_factor (GTK_WIDGET (self)));
  if (self->picture->slow)
    jug_work_start (&self->painting, &work, self, cache);
  else
    set_cache (self, fill_cache (cache, NULL, NULL));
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
  guint64 length = jug_picture_has_own_steps (picture) ? jug_picture_get_length (picture) : 0;

  length = MIN (length, self->last_step);
  self->picture = jug_picture_ref (picture);
  if (self->steps_are_stale || length != jug_timeline_get_length (self->steps))
    jug_timeline_reset (self->steps, length, 0);
  self->steps_are_stale = FALSE;
  describe (self);
  g_signal_emit (self, prepared_signal, 0);
  gtk_widget_queue_draw (owner);
}

static void
order_free (gpointer order)
{
  jug_scene_unref (((Order *) order)->scene);
  g_free (order);
}

static void
start_preparing (JugPictureWidget *self)
{
  static const JugWork work = { prepare, on_prepared, order_free,
                                (GDestroyNotify) jug_picture_unref };
  g_autoptr (JugPicture) picture = NULL;

  jug_work_cancel (&self->preparing);
  jug_work_cancel (&self->painting);
  g_clear_pointer (&self->picture, jug_picture_unref);
  if (!jug_view_is_slow (self->order.view, self->order.scene))
    {
      picture = prepare (&self->order, NULL, NULL);
      on_prepared (self, picture, NULL);
      return;
    }
  if (self->patience == 0)
    self->patience = g_timeout_add_once (PATIENCE_MS, on_slow, self);
  jug_scene_ref (self->order.scene);
  jug_work_start (&self->preparing, &work, self, g_memdup2 (&self->order, sizeof self->order));
}

void
jug_picture_widget_show (JugPictureWidget *self, const JugView *view, JugScene *scene,
                         const JugChoices *choices)
{
  Order order = { view, jug_scene_ref (scene),
                  choices != NULL ? *choices : (JugChoices){ .value = { 0 } } };
  g_autoptr (JugScene) earlier = self->order.scene;
  /* Translators: what a screen reader calls a picture; %s is a view, such as "Graph". */
  g_autofree char *name = g_strdup_printf (_ ("%s picture"), jug_view_get_name (view));

  if (view == self->order.view && scene == earlier
      && jug_choices_equal (&order.choices, &self->order.choices))
    return;
  if (view != self->order.view || !jug_puzzle_equal (&scene->puzzle, &earlier->puzzle)
      || memcmp (order.choices.value, self->order.choices.value, sizeof order.choices.value) != 0)
    {
      self->steps_are_stale = TRUE;
      jug_picture_widget_zoom (self, 0, NULL);
      if (!jug_spot_is_handle (&self->highlight))
        jug_picture_widget_set_highlight (self, NULL);
    }
  if (view != self->order.view)
    jug_set_accessible_name (GTK_WIDGET (self), name);
  self->order = order;
  start_preparing (self);
}

static void
jug_picture_widget_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  JugPictureWidget *self = JUG_PICTURE_WIDGET (widget);
  JugFrame frame = jug_picture_widget_get_frame (self);
  const JugSpot *highlight = NULL;

  renew_cache (self);
  if (self->cache == NULL)
    {
      gtk_widget_snapshot_child (widget, self->spinner, snapshot);
      return;
    }
  if (jug_layer_cache_get_picture (self->cache) == self->picture)
    {
      jug_layer_cache_advance (self->cache, &frame);
      highlight = jug_spots_find_again (jug_layer_cache_get_spots (self->cache), &self->highlight);
    }
  if (highlight != NULL)
    self->highlight = *highlight;
  jug_layer_cache_snapshot (self->cache, snapshot,
                            gtk_native_get_renderer (gtk_widget_get_native (widget)), highlight,
                            self->echo.has_amount ? &self->echo.amount : NULL);
}

static void
jug_picture_widget_dispose (GObject *object)
{
  JugPictureWidget *self = JUG_PICTURE_WIDGET (object);

  jug_work_cancel (&self->preparing);
  jug_work_cancel (&self->painting);
  g_clear_handle_id (&self->patience, g_source_remove);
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
  g_clear_pointer (&self->cache, jug_layer_cache_unref);
  G_OBJECT_CLASS (jug_picture_widget_parent_class)->finalize (object);
}

static void
jug_picture_widget_class_init (JugPictureWidgetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = jug_picture_widget_dispose;
  G_OBJECT_CLASS (klass)->finalize = jug_picture_widget_finalize;
  widget_class->snapshot = jug_picture_widget_snapshot;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "jugpicture");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  prepared_signal = jug_signal_new ("prepared", JUG_TYPE_PICTURE_WIDGET);
  picked_signal = g_signal_new ("picked", JUG_TYPE_PICTURE_WIDGET, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  highlighted_signal = jug_signal_new ("highlighted", JUG_TYPE_PICTURE_WIDGET);
}

/* A new step is described in place of a spot, unless that spot is what brought it about. */
static void
on_timeline_changed (JugPictureWidget *self)
{
  if (self->order.scene != NULL && !self->order.scene->playing
      && !jug_spot_is_handle (&self->highlight))
    jug_picture_widget_set_highlight (self, NULL);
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

  self->steps = jug_timeline_new ();
  self->last_step = G_MAXUINT64;
  self->text_scale = self->magnification = 1;
  self->zoom.scale = (JugPoint){ 1, 1 };
  self->spinner =
      g_object_new (GTK_TYPE_SPINNER, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                    "width-request", 32, "height-request", 32, "can-target", FALSE,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_widget_set_parent (self->spinner, widget);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_focusable (widget, TRUE);
  follow (self, self->steps);
  jug_theme_redraw_on_change (widget);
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

const GArray *
jug_picture_widget_get_spots (JugPictureWidget *self)
{
  gboolean current =
      self->cache != NULL && jug_layer_cache_get_picture (self->cache) == self->picture;

  return current ? jug_layer_cache_get_spots (self->cache) : NULL;
}

gboolean
jug_picture_widget_is_settled (JugPictureWidget *self)
{
  return !gtk_widget_get_mapped (GTK_WIDGET (self)) || has_current_cache (self);
}

void
jug_picture_widget_set_text_scale (JugPictureWidget *self, double scale)
{
  self->text_scale = scale;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
jug_picture_widget_hide_words (JugPictureWidget *self, gboolean heading, gboolean caption)
{
  self->unheaded = heading;
  self->uncaptioned = caption;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
jug_picture_widget_limit_steps (JugPictureWidget *self, guint64 last)
{
  self->last_step = last;
}

void
jug_picture_widget_set_held (JugPictureWidget *self, JugHeld held)
{
  self->frame.held = held;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
jug_picture_widget_set_locked (JugPictureWidget *self, gboolean locked)
{
  self->frame.locked = locked;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
jug_picture_widget_set_before_drag (JugPictureWidget *self, const JugPuzzle *puzzle)
{
  self->frame.before_drag = puzzle;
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
  g_signal_emit (self, highlighted_signal, 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
jug_picture_widget_pick (JugPictureWidget *self, const JugSpot *spot)
{
  JugSpot copy = spot != NULL ? *spot : (JugSpot){ 0 }; /* a handler may replace the spots */

  g_signal_emit (self, picked_signal, 0, spot != NULL ? &copy : NULL);
}

void
jug_picture_widget_echo (JugPictureWidget *self, JugPictureWidget *other)
{
  self->echo = jug_spot_is_handle (&other->highlight) ? (JugSpot){ 0 } : other->highlight;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static JugPoint
get_zoom_limit (JugPictureWidget *self, JugCanvas canvas)
{
  const JugPicture *picture = self->picture;

  if (picture == NULL || picture->unavailable_reason != NULL
      || picture->view->get_zoom_limit == NULL)
    return (JugPoint){ 1, 1 };
  return picture->view->get_zoom_limit (picture->data, &canvas);
}

gboolean
jug_picture_widget_is_crowded (JugPictureWidget *self)
{
  /* At a usual size, as the widget may have none yet. */
  return get_zoom_limit (self, jug_canvas_make (USUAL_SIZE, USUAL_SIZE, NULL)).x > WORTH_ZOOMING;
}

void
jug_picture_widget_pan (JugPictureWidget *self, JugPoint distance)
{
  JugCanvas canvas = jug_picture_widget_get_canvas (self);

  jug_zoom_pan (&self->zoom, distance, (JugPoint){ canvas.width, canvas.height });
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
jug_picture_widget_zoom (JugPictureWidget *self, double factor, const JugPoint *centre)
{
  JugPoint limit =
      factor > 0 ? get_zoom_limit (self, jug_picture_widget_get_canvas (self)) : (JugPoint){ 1, 1 };
  const GArray *spots = factor > 0 ? jug_picture_widget_get_spots (self) : NULL;
  JugPoint at = spots != NULL ? jug_spots_find_anchor (
                    spots, jug_layer_cache_get_canvas (self->cache), &self->zoom, centre)
                              : (JugPoint){ 0 };
  double scale = CLAMP (self->magnification * factor, 1, MAX (limit.x, limit.y));

  self->magnification = scale;
  jug_zoom_to (&self->zoom, (JugPoint){ MIN (scale, limit.x), MIN (scale, limit.y) }, at);
  jug_picture_widget_pan (self, (JugPoint){ 0 });
}
