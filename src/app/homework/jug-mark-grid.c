#include "app/homework/jug-mark-grid.h"

#include "app/jug-theme.h"
#include "explain/play/jug-mark-words.h"
#include "model/jug-signal.h"

#include <math.h>

/* In lines of text. */
#define NAME_WIDTH 10.
#define HEADING_HEIGHT 4.5
#define NARROWEST_CELL 6.4
#define WIDEST_CELL 11.
#define CELL_HEIGHT 2.4
#define PADDING 0.45
#define SMALL 0.85

#define GAP 2 /* pixels round a cell */
#define RADIUS 6

/* Across the pages, or down the pupils. */
typedef struct
{
  GtkAdjustment *adjustment;
  double heading, cell; /* sizes in pixels */
  guint count, current;
} GridAxis;

struct _JugMarkGrid
{
  GtkWidget parent_instance;
  const JugMarking *marking;
  GridAxis across, down;
  double line;
  graphene_point_t pointer;
};

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

G_DEFINE_FINAL_TYPE_WITH_CODE (JugMarkGrid, jug_mark_grid, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

static double
get_start (const GridAxis *axis, guint index)
{
  return round (axis->heading + index * axis->cell - gtk_adjustment_get_value (axis->adjustment));
}

/* The count or more if there is no cell there. */
static guint
find_cell (const GridAxis *axis, double at)
{
  return at < axis->heading
             ? axis->count
             : (guint) ((at - axis->heading + gtk_adjustment_get_value (axis->adjustment))
                        / axis->cell);
}

static guint
find_end (const GridAxis *axis)
{
  double edge = axis->heading + gtk_adjustment_get_page_size (axis->adjustment);

  return MIN (find_cell (axis, edge) + 1, axis->count);
}

JugMarkPlace
jug_mark_grid_get_place (JugMarkGrid *self)
{
  return (JugMarkPlace){ self->down.current, self->across.current };
}

static graphene_rect_t
make_box (double x, double y, double width, double height)
{
  return (graphene_rect_t){ { (float) x, (float) y }, { (float) width, (float) height } };
}

graphene_rect_t
jug_mark_grid_locate (JugMarkGrid *self, JugMarkPlace place)
{
  return make_box (get_start (&self->across, place.page) + GAP,
                   get_start (&self->down, place.pupil) + GAP, self->across.cell - 2 * GAP,
                   self->down.cell - 2 * GAP);
}

static GdkRGBA
to_rgba (JugColour colour)
{
  return (GdkRGBA){ (float) colour.red, (float) colour.green, (float) colour.blue,
                    (float) colour.alpha };
}

typedef struct
{
  double top; /* in lines */
  double scale;
  gboolean bold, dim;
  int lines;
} TextStyle;

/* Takes @text. */
static void
draw_text (JugMarkGrid *self, GtkSnapshot *snapshot, graphene_rect_t box, TextStyle style,
           char *text)
{
  const JugPalette *palette = jug_theme_get_palette ();
  GdkRGBA colour =
      to_rgba (style.dim ? jug_colour_mix (palette->dim, palette->ink, 0.3) : palette->ink);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  double padding = PADDING * self->line;
  int height;

  pango_attr_list_insert (attributes, pango_attr_scale_new (style.scale));
  if (style.bold)
    pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_width (layout, pango_units_from_double (box.size.width - 1.5 * padding));
  pango_layout_set_height (layout, -MAX (style.lines, 1));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_get_pixel_size (layout, NULL, &height);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT (round (box.origin.x + padding),
                                      round (box.origin.y + style.top * self->line - height / 2.)));
  gtk_snapshot_append_layout (snapshot, layout, &colour);
  gtk_snapshot_restore (snapshot);
  g_free (text);
}

static JugColour
choose_tint (const JugPupilMark *mark)
{
  const JugPalette *palette = jug_theme_get_palette ();

  if (jug_pupil_mark_is_right (mark))
    return jug_colour_fade (palette->goal, mark->kind == JUG_MARKED_SOLVED ? 0.12 : 0.24);
  if (mark->kind == JUG_MARKED_ILLEGAL || mark->kind == JUG_MARKED_WRONGLY_IMPOSSIBLE
      || mark->kind == JUG_MARKED_WRONG)
    return jug_colour_fade (palette->warning, 0.18);
  return jug_colour_fade (palette->ink, mark->attempt != NULL ? 0.08 : 0.02);
}

static void
draw_cell (JugMarkGrid *self, GtkSnapshot *snapshot, JugMarkPlace place)
{
  const JugMarker *marker = self->marking->markers->pdata[place.page];
  const JugPupilMark *mark =
      ((JugPupil *) self->marking->pupils->pdata[place.pupil])->marks[place.page];
  graphene_rect_t box = jug_mark_grid_locate (self, place);
  GdkRGBA tint = to_rgba (choose_tint (mark));
  GdkRGBA ring = to_rgba (jug_theme_get_palette ()->ink);
  char *detail = jug_say_mark_detail (marker, mark);
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (&outline, &box, RADIUS);
  gtk_snapshot_push_rounded_clip (snapshot, &outline);
  gtk_snapshot_append_color (snapshot, &tint, &box);
  gtk_snapshot_pop (snapshot);
  if (place.pupil == self->down.current && place.page == self->across.current)
    gtk_snapshot_append_border (snapshot, &outline, (float[]){ 2, 2, 2, 2 },
                                (GdkRGBA[]){ ring, ring, ring, ring });
  draw_text (self, snapshot, box,
             (TextStyle){ *detail != '\0' ? 0.65 : 1.1, 1, .dim = mark->attempt == NULL },
             jug_say_mark (marker, mark));
  draw_text (self, snapshot, box, (TextStyle){ 1.55, SMALL, .dim = TRUE }, detail);
}

static void
draw_page_heading (JugMarkGrid *self, GtkSnapshot *snapshot, guint page)
{
  const JugMarker *marker = self->marking->markers->pdata[page];
  g_autofree char *name = jug_name_marked_page (marker);
  graphene_rect_t box = jug_mark_grid_locate (self, (JugMarkPlace){ 0, page });

  box.origin.y = 0;
  draw_text (self, snapshot, box, (TextStyle){ 1.3, SMALL, TRUE, .lines = 2 },
             g_strdup_printf ("%u. %s", page + 1, name));
  draw_text (self, snapshot, box, (TextStyle){ 2.9, SMALL, .dim = TRUE },
             jug_say_standard (marker));
  draw_text (self, snapshot, box, (TextStyle){ 3.8, SMALL, .dim = TRUE },
             jug_say_score (marker->n_right, self->down.count));
}

static void
draw_pupil_heading (JugMarkGrid *self, GtkSnapshot *snapshot, guint row)
{
  const JugPupil *pupil = self->marking->pupils->pdata[row];
  graphene_rect_t box = jug_mark_grid_locate (self, (JugMarkPlace){ row, 0 });

  box.origin.x = GAP;
  box.size.width = (float) self->across.heading;
  draw_text (self, snapshot, box, (TextStyle){ 0.65, 1, TRUE }, g_strdup (pupil->name));
  draw_text (self, snapshot, box, (TextStyle){ 1.55, SMALL, .dim = TRUE },
             jug_say_score (pupil->n_right, self->across.count));
}

static void
jug_mark_grid_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  JugMarkGrid *self = JUG_MARK_GRID (widget);
  JugMarkPlace first = { find_cell (&self->down, self->down.heading),
                         find_cell (&self->across, self->across.heading) };
  JugMarkPlace end = { find_end (&self->down), find_end (&self->across) };
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  graphene_rect_t right = make_box (self->across.heading, 0, width, height);
  graphene_rect_t below = make_box (0, self->down.heading, width, height);

  gtk_snapshot_push_clip (snapshot, &right);
  for (guint page = first.page; page < end.page; page++)
    draw_page_heading (self, snapshot, page);
  gtk_snapshot_pop (snapshot);
  gtk_snapshot_push_clip (snapshot, &below);
  for (guint pupil = first.pupil; pupil < end.pupil; pupil++)
    draw_pupil_heading (self, snapshot, pupil);
  gtk_snapshot_push_clip (snapshot, &right);
  for (guint pupil = first.pupil; pupil < end.pupil; pupil++)
    for (guint page = first.page; page < end.page; page++)
      draw_cell (self, snapshot, (JugMarkPlace){ pupil, page });
  gtk_snapshot_pop (snapshot);
  gtk_snapshot_pop (snapshot);
}

static void
fit (GridAxis *axis, int size, double heading, double cell)
{
  double room = MAX (size - round (heading), 0);

  axis->heading = round (heading);
  axis->cell = floor (cell);
  gtk_adjustment_configure (axis->adjustment, gtk_adjustment_get_value (axis->adjustment), 0,
                            MAX (axis->count * axis->cell, room), axis->cell, room, room);
}

static void
jug_mark_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  JugMarkGrid *self = JUG_MARK_GRID (widget);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, "0");
  int line;
  double share;

  pango_layout_get_pixel_size (layout, NULL, &line);
  self->line = line;
  share = (width / self->line - NAME_WIDTH - PADDING) / MAX (self->across.count, 1);
  fit (&self->across, width, NAME_WIDTH * line, CLAMP (share, NARROWEST_CELL, WIDEST_CELL) * line);
  fit (&self->down, height, HEADING_HEIGHT * line, CELL_HEIGHT * line);
}

static void
move_to (JugMarkGrid *self, JugMarkPlace place)
{
  self->down.current = place.pupil;
  self->across.current = place.page;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit_by_name (self, "moved");
}

/* Returns whether there is a cell at that point. */
static gboolean
point_at (JugMarkGrid *self, double x, double y)
{
  JugMarkPlace place = { find_cell (&self->down, y), find_cell (&self->across, x) };
  gboolean found = place.pupil < self->down.count && place.page < self->across.count;

  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), found ? "pointer" : NULL);
  if (found && (place.pupil != self->down.current || place.page != self->across.current))
    move_to (self, place);
  return found;
}

/* GTK also reports a pointer that lies still while the keys scroll the table under it. */
static void
on_motion (JugMarkGrid *self, double x, double y)
{
  graphene_point_t pointer = GRAPHENE_POINT_INIT (x, y);

  if (!graphene_point_near (&pointer, &self->pointer, 1))
    point_at (self, x, y);
  self->pointer = pointer;
}

static void
on_released (JugMarkGrid *self, int n_presses, double x, double y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (point_at (self, x, y))
    g_signal_emit_by_name (self, "activated");
}

static void
step (JugMarkGrid *self, GridAxis *axis, gint64 cells)
{
  axis->current = CLAMP (axis->current + cells, 0, axis->count - 1);
  for (guint i = 0; i < 2; i++)
    {
      const GridAxis *shown = i == 0 ? &self->across : &self->down;

      gtk_adjustment_clamp_page (shown->adjustment, shown->current * shown->cell,
                                 (shown->current + 1) * shown->cell);
    }
  move_to (self, jug_mark_grid_get_place (self));
}

static gboolean
on_key (JugMarkGrid *self, guint key, guint code, GdkModifierType modifiers)
{
  gint64 screenful =
      (gint64) (gtk_adjustment_get_page_size (self->down.adjustment) / self->down.cell);
  GridAxis *far = modifiers & GDK_CONTROL_MASK ? &self->down : &self->across;

  if (key == GDK_KEY_Left || key == GDK_KEY_Right)
    step (self, &self->across, key == GDK_KEY_Left ? -1 : 1);
  else if (key == GDK_KEY_Up || key == GDK_KEY_Down)
    step (self, &self->down, key == GDK_KEY_Up ? -1 : 1);
  else if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down)
    step (self, &self->down, key == GDK_KEY_Page_Up ? -screenful : screenful);
  else if (key == GDK_KEY_Home || key == GDK_KEY_End)
    step (self, far, key == GDK_KEY_Home ? G_MININT : G_MAXINT);
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space)
    g_signal_emit_by_name (self, "activated");
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

void
jug_mark_grid_set_marking (JugMarkGrid *self, const JugMarking *marking)
{
  self->marking = marking;
  self->across.count = marking->markers->len;
  self->down.count = marking->pupils->len;
  self->across.current = self->down.current = 0;
  step (self, &self->down, 0);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
jug_mark_grid_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  JugMarkGrid *self = JUG_MARK_GRID (object);

  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object (value, (id == PROP_HADJUSTMENT ? self->across : self->down).adjustment);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
jug_mark_grid_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  JugMarkGrid *self = JUG_MARK_GRID (object);
  GridAxis *axis = id == PROP_HADJUSTMENT ? &self->across : &self->down;

  if (id > PROP_VADJUSTMENT || g_value_get_object (value) == NULL)
    return;
  g_set_object (&axis->adjustment, g_value_get_object (value));
  jug_listen (axis->adjustment, "value-changed", G_CALLBACK (gtk_widget_queue_draw), self);
}

static void
jug_mark_grid_finalize (GObject *object)
{
  g_clear_object (&JUG_MARK_GRID (object)->across.adjustment);
  g_clear_object (&JUG_MARK_GRID (object)->down.adjustment);
  G_OBJECT_CLASS (jug_mark_grid_parent_class)->finalize (object);
}

static void
jug_mark_grid_class_init (JugMarkGridClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = jug_mark_grid_get_property;
  object_class->set_property = jug_mark_grid_set_property;
  object_class->finalize = jug_mark_grid_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = jug_mark_grid_snapshot;
  GTK_WIDGET_CLASS (klass)->size_allocate = jug_mark_grid_size_allocate;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  jug_signal_new ("moved", JUG_TYPE_MARK_GRID);
  jug_signal_new ("activated", JUG_TYPE_MARK_GRID);
}

static void
add_controller (JugMarkGrid *self, gpointer controller, const char *signal, GCallback callback)
{
  jug_listen (controller, signal, callback, self);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
}

static void
jug_mark_grid_init (JugMarkGrid *self)
{
  self->across.cell = self->down.cell = 1;
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  jug_theme_redraw_on_change (GTK_WIDGET (self));
  add_controller (self, gtk_event_controller_motion_new (), "motion", G_CALLBACK (on_motion));
  add_controller (self, gtk_gesture_click_new (), "released", G_CALLBACK (on_released));
  add_controller (self, gtk_event_controller_key_new (), "key-pressed", G_CALLBACK (on_key));
}
