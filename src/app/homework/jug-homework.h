/* Homework in the window: the actions homework.hand-in, mark and show-marks, and dropped files. */
#pragma once

#include "app/jug-context.h"

#define JUG_TYPE_HOMEWORK (jug_homework_get_type ())
G_DECLARE_FINAL_TYPE (JugHomework, jug_homework, JUG, HOMEWORK, GObject)

JugHomework *jug_homework_new (JugContext *context);

/* Marks the GFiles of @files, unless they are one file and no hand-in, which is opened instead. */
void jug_homework_take_files (JugHomework *self, GListModel *files);
