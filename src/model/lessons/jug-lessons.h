/* The lessons of data/lessons.ini. They are read once and lent for good; texts are translated. */
#pragma once

#include "core/solve/jug-solve.h"

typedef struct
{
  JugPuzzle puzzle;
  const JugMethod *method; /* NULL for the usual one */
  const char *text;        /* sets the scene and asks */
  const char *ask;         /* the fact asked for; NULL if the student is to solve the puzzle */
  const char *reveal;      /* shown after the answer */
  const char *view;        /* the id of the view shown with it */
} JugLessonPage;

typedef struct
{
  const char *id;
  const char *title;
  const char *summary;
  GArray *pages; /* JugLessonPage */
} JugLesson;

/* NULL past the last. */
const JugLesson *jug_lesson_get (guint index);
const JugLesson *jug_lesson_get_next (const JugLesson *self);
