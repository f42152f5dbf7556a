#include "export/jug-page-figure.h"

#include "export/jug-page.h"

#define EM JUG_PAGE_EM
#define SCALE 0.78

/* Views are laid out for at least 26 ems each way. */
static JugCanvas
make_canvas (const JugPageFigure *self, cairo_t *cr)
{
  return jug_page_make_canvas (cr, (self->wide ? 56 : 34) * EM, (self->wide ? 26 : 30) * EM);
}

static void
paint (const JugPageFigure *self, cairo_t *cr)
{
  JugCanvas canvas = make_canvas (self, cr);
  g_autoptr (GArray) drawn = jug_drawn_list_new ();

  canvas.drawn = drawn;
  canvas.uncaptioned = canvas.unheaded = TRUE;
  jug_picture_paint (self->picture, &canvas,
                     &(JugFrame){ .now.move = self->step, .exported = TRUE });
}

static void
crop (JugPageFigure *self)
{
  JugCanvas ruler = make_canvas (self, NULL);
  cairo_surface_t *recording = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, ruler.width, ruler.height });
  cairo_t *cr = cairo_create (recording);
  JugBox ink;

  paint (self, cr);
  cairo_destroy (cr);
  cairo_recording_surface_ink_extents (recording, &ink.x, &ink.y, &ink.width, &ink.height);
  cairo_surface_destroy (recording);
  self->crop = jug_box_inset (ink, -0.3 * EM, -0.3 * EM);
  self->width = SCALE * self->crop.width;
  self->height = SCALE * self->crop.height;
}

JugPageFigure *
jug_page_figure_new (const JugLessonPage *page, GCancellable *cancellable)
{
  g_auto (JugIllustration) shown = jug_illustrate_question (&page->fact, &page->asked);
  g_autoptr (JugScene) scene = jug_scene_new (&shown.puzzle, NULL, NULL, NULL);
  g_autoptr (JugScene) own = NULL;
  JugPageFigure self = { .step = shown.picture.step };
  JugPageViews views;

  /* The scoop that goes with the gcd unasked is only there to be resized. */
  if (page->fact.kind == JUG_FACT_GCD && *page->asked.view == '\0')
    return NULL;
  scene->playing = TRUE;
  views = jug_page_views_make (&shown, scene);
  own = views.scene;
  if (views.picture != NULL)
    self.picture = jug_picture_new (views.picture, own, &views.choices, cancellable);
  if (self.picture == NULL)
    return NULL;
  /* The clock's first step only bends the jug into a ring. */
  if (self.step == JUG_ANY_STEP)
    self.step = views.picture == jug_view_find ("clock") ? 1 : 0;
  self.wide = (views.picture->flags & JUG_VIEW_WIDE) != 0;
  crop (&self);
  return g_memdup2 (&self, sizeof self);
}

void
jug_page_figure_free (JugPageFigure *self)
{
  jug_picture_unref (self->picture);
  g_free (self);
}

void
jug_page_figure_draw (const JugPageFigure *self, cairo_t *cr, JugBox box)
{
  cairo_save (cr);
  cairo_rectangle (cr, box.x, box.y, self->width, self->height);
  cairo_clip (cr);
  cairo_translate (cr, box.x, box.y);
  cairo_scale (cr, SCALE, SCALE);
  cairo_translate (cr, -self->crop.x, -self->crop.y);
  paint (self, cr);
  cairo_restore (cr);
}
