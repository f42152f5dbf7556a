#include "views/jug-picture.h"

#include "draw/jug-text.h"

JugPicture *
jug_picture_new (const JugView *view, JugScene *scene, const JugChoices *choices,
                 GCancellable *cancellable)
{
  g_autoptr (JugPicture) self = g_atomic_rc_box_new0 (JugPicture);

  self->view = view;
  self->scene = jug_scene_ref (scene);
  if (choices != NULL)
    self->choices = *choices;
  self->unavailable_reason = jug_view_say_why_missing (view, scene);
  self->slow = jug_view_is_slow (view, scene);
  if (self->unavailable_reason == NULL && view->prepare != NULL)
    self->data = view->prepare (scene, &self->choices, cancellable);
  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&self);
}

JugPicture *
jug_picture_ref (JugPicture *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
picture_clear (gpointer memory)
{
  JugPicture *self = memory;

  if (self->data != NULL)
    self->view->free (self->data);
  jug_scene_unref (self->scene);
  g_free (self->unavailable_reason);
}

void
jug_picture_unref (JugPicture *self)
{
  g_atomic_rc_box_release_full (self, picture_clear);
}

gboolean
jug_picture_has_own_steps (const JugPicture *self)
{
  return self->unavailable_reason == NULL && self->view->count_steps != NULL;
}

guint64
jug_picture_get_length (const JugPicture *self)
{
  return jug_picture_has_own_steps (self) ? self->view->count_steps (self->data)
                                          : jug_solution_get_length (self->scene->path);
}

/* Saves cairo's state. */
static JugFrame
begin (const JugPicture *self, JugCanvas *canvas, const JugFrame *given)
{
  guint64 length = jug_picture_get_length (self);
  JugFrame frame = *given;

  frame.scene = self->scene;
  if (frame.now.move >= length)
    frame.now = (JugMoment){ length, 0 };
  cairo_save (canvas->cr);
  cairo_set_line_join (canvas->cr, CAIRO_LINE_JOIN_ROUND);
  return frame;
}

void
jug_picture_paint_layer (const JugPicture *self, JugCanvas *canvas, const JugFrame *given,
                         JugLayer layer)
{
  JugFrame frame = begin (self, canvas, given);

  if (self->unavailable_reason == NULL)
    self->view->paint (self->data, canvas, &frame, layer);
  else if (layer == JUG_LAYER_STILL)
    jug_text_fit (canvas, jug_box_inset (jug_canvas_get_area (canvas), 0.1 * canvas->width, 0),
                  self->unavailable_reason, (JugTextStyle){ .colour = canvas->palette->dim });
  cairo_restore (canvas->cr);
}

void
jug_picture_paint (const JugPicture *self, JugCanvas *canvas, const JugFrame *frame)
{
  for (guint layer = JUG_LAYER_STILL; layer <= JUG_LAYER_MOTION; layer++)
    jug_picture_paint_layer (self, canvas, frame, layer);
}

void
jug_picture_highlight (const JugPicture *self, JugCanvas *canvas, const JugFrame *given,
                       const JugSpot *spot)
{
  const JugView *view = self->view;
  g_autofree char *name = jug_picture_name_spot (self, spot);
  gboolean above = spot->box.y > 4 * canvas->em;
  double gap = 0.5 * canvas->em;
  JugFrame frame = begin (self, canvas, given);

  if (view->highlight != NULL)
    view->highlight (self->data, canvas, &frame, spot);
  jug_spot_outline (spot, canvas);
  if (name != NULL)
    jug_text_draw_pill (
        canvas, jug_canvas_get_area (canvas),
        (JugPoint){ jug_box_get_centre (spot->box).x,
                    above ? spot->box.y - gap : spot->box.y + spot->box.height + gap },
        name, (JugTextStyle){ JUG_TEXT_SMALL, .down = above ? JUG_ALIGN_END : JUG_ALIGN_START });
  cairo_restore (canvas->cr);
}

char *
jug_picture_describe (const JugPicture *self, guint64 position)
{
  if (self->unavailable_reason != NULL)
    return g_strdup (self->unavailable_reason);
  return self->view->describe (self->data, self->scene,
                               MIN (position, jug_picture_get_length (self)));
}

char *
jug_picture_name_spot (const JugPicture *self, const JugSpot *spot)
{
  if (self->unavailable_reason != NULL || self->view->name_spot == NULL)
    return NULL;
  return self->view->name_spot (self->data, self->scene, spot);
}
