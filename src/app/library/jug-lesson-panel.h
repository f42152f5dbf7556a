/* A lesson's page in the sidebar's place: its question, the ways to reply, and the feedback. */
#pragma once

#include "app/jug-context.h"

#define JUG_TYPE_LESSON_PANEL (jug_lesson_panel_get_type ())
G_DECLARE_FINAL_TYPE (JugLessonPanel, jug_lesson_panel, JUG, LESSON_PANEL, GtkBox)

/* Make it no later than the tutor's first "changed" is over. */
GtkWidget *jug_lesson_panel_new (JugContext *context);
