/* The lessons that come with Decant, from data/lessons. */
#pragma once

#include "core/sets/jug-set.h"

typedef struct
{
  const char *id;    /* its file's name, and what its progress is stored under */
  const char *title; /* these two are untranslated */
  const char *summary;
  guint first_pages; /* how many it had when progress was stored as “lesson-progress” */
} JugLesson;

/* In order; NULL past the last. */
const JugLesson *jug_lesson_get (guint index);
const JugLesson *jug_lesson_get_next (const JugLesson *self);
const JugLesson *jug_lesson_find (const char *id);

/* Its pages, translated. Safe on any thread. */
JugSet *jug_lesson_load (const JugLesson *self);

/* The pages done now, for @done of the first edition: the same share of the lesson, and all of it
 * or none of it only if it was so then. */
guint jug_lesson_migrate_progress (const JugLesson *self, guint done);
