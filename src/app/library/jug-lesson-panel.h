/* A lesson's page: its text, the student's answer, and the way on or out. It also picks the page's
 * view and remembers progress. */
#pragma once

#include "app/jug-window.h"

#define JUG_TYPE_LESSON_PANEL (jug_lesson_panel_get_type ())
G_DECLARE_FINAL_TYPE (JugLessonPanel, jug_lesson_panel, JUG, LESSON_PANEL, GtkBox)

void jug_lesson_panel_attach (JugLessonPanel *self, JugWindow *window);
