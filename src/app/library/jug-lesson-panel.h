/* A lesson's page: its text, the student's answer, and the way on or out. It also chooses the
 * page's view and remembers progress. */
#pragma once

#include "app/jug-context.h"

#define JUG_TYPE_LESSON_PANEL (jug_lesson_panel_get_type ())
G_DECLARE_FINAL_TYPE (JugLessonPanel, jug_lesson_panel, JUG, LESSON_PANEL, GtkBox)

GtkWidget *jug_lesson_panel_new (JugContext *context);

/* To be called whenever the tutor has turned, once the panel is in the window. */
void jug_lesson_panel_show_page (JugLessonPanel *self);
