#include "render/jug-picture.h"

#include "render/jug-shapes.h"
#include "render/jug-text.h"

#include <glib/gi18n-lib.h>

JugPicture *
jug_picture_new (const JugView *view, JugScene *scene, const JugChoices *choices,
                 GCancellable *cancellable)
{
  g_autoptr (JugPicture) self = g_atomic_rc_box_new0 (JugPicture);

  self->view = view;
  self->scene = jug_scene_ref (scene);
  if (choices != NULL)
    self->choices = *choices;
  if (scene->concealed && view->flags & JUG_VIEW_SPOILS)
    self->excuse = g_strdup (_ ("This picture would give the answer away, so it stays hidden until "
                                "you ask for the answer."));
  else if (view->excuse != NULL)
    self->excuse = view->excuse (scene);
  if (self->excuse == NULL && view->prepare != NULL)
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
  g_free (self->excuse);
}

void
jug_picture_unref (JugPicture *self)
{
  g_atomic_rc_box_release_full (self, picture_clear);
}

gboolean
jug_picture_has_own_steps (const JugPicture *self)
{
  return self->excuse == NULL && self->view->count_steps != NULL;
}

guint64
jug_picture_get_length (const JugPicture *self)
{
  return jug_picture_has_own_steps (self) ? self->view->count_steps (self->data)
                                          : jug_solution_get_length (self->scene->path);
}

static void
begin (const JugPicture *self, JugCanvas *canvas)
{
  guint64 length = jug_picture_get_length (self);

  canvas->scene = self->scene;
  if (canvas->now.move >= length)
    canvas->now = (JugMoment){ length, 0 };
  cairo_save (canvas->cr);
  cairo_set_line_join (canvas->cr, CAIRO_LINE_JOIN_ROUND);
}

void
jug_picture_paint_layer (const JugPicture *self, JugCanvas *canvas, JugLayer layer)
{
  begin (self, canvas);
  if (layer == JUG_LAYER_STILL)
    {
      cairo_rectangle (canvas->cr, 0, 0, canvas->width, canvas->height);
      jug_fill (canvas, canvas->palette->background);
    }
  if (self->excuse == NULL)
    self->view->paint (self->data, canvas, layer);
  else if (layer == JUG_LAYER_STILL)
    jug_text_fit (canvas, jug_box_inset (jug_canvas_get_area (canvas), 0.1 * canvas->width, 0),
                  self->excuse, (JugTextStyle){ .size = 1.1, .colour = canvas->palette->dim });
  cairo_restore (canvas->cr);
}

void
jug_picture_paint (const JugPicture *self, JugCanvas *canvas)
{
  for (guint layer = JUG_LAYER_STILL; layer <= JUG_LAYER_MOTION; layer++)
    jug_picture_paint_layer (self, canvas, layer);
}

void
jug_picture_highlight (const JugPicture *self, JugCanvas *canvas, const JugSpot *spot)
{
  const JugView *view = self->view;
  g_autofree char *name =
      view->name_spot != NULL ? view->name_spot (self->data, self->scene, spot) : NULL;
  gboolean above = spot->box.y > 4 * canvas->em;
  double gap = 0.5 * canvas->em;

  begin (self, canvas);
  if (view->highlight != NULL)
    view->highlight (self->data, canvas, spot);
  jug_trace_rounded (canvas, spot->box, 0.6 * canvas->em);
  jug_stroke (canvas, 0.11, canvas->palette->ink);
  if (name != NULL)
    jug_text_draw_pill (
        canvas, jug_canvas_get_area (canvas),
        (JugPoint){ jug_box_get_centre (spot->box).x,
                    above ? spot->box.y - gap : spot->box.y + spot->box.height + gap },
        name, (JugTextStyle){ .size = 0.85, .down = above ? JUG_ALIGN_END : JUG_ALIGN_START });
  cairo_restore (canvas->cr);
}

char *
jug_picture_describe (const JugPicture *self, guint64 position)
{
  if (self->excuse != NULL)
    return g_strdup (self->excuse);
  return self->view->describe (self->data, self->scene,
                               MIN (position, jug_picture_get_length (self)));
}
