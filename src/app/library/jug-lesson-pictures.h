/* Keeps the panes showing the tutor's illustration, plays it, and takes replies that are pointed
 * at. On a projector an answer waits to be stepped through, and a plain puzzle keeps the chosen
 * tab.
 *
 * Property: "steppable", unless a lesson's page has nothing for the transport to do. */
#pragma once

#include "app/jug-context.h"

#define JUG_TYPE_LESSON_PICTURES (jug_lesson_pictures_get_type ())
G_DECLARE_FINAL_TYPE (JugLessonPictures, jug_lesson_pictures, JUG, LESSON_PICTURES, GObject)

JugLessonPictures *jug_lesson_pictures_new (JugContext *context);
