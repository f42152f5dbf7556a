/* A class's files, read but not yet marked. */
#pragma once

#include "core/homework/jug-hand-in.h"

typedef struct
{
  char *file;          /* as short a name as tells it from the others; one line of UTF-8 */
  char *problem;       /* NULL unless it is no hand-in, and then there is nothing more */
  char *pupil;         /* NULL if there is no name */
  GStrv pages;         /* from jug_class_work_name_pages () */
  GPtrArray *attempts; /* one for each page, or NULL in its place */
} JugHandIn;

typedef struct
{
  GPtrArray *hand_ins; /* JugHandIn */

  /* Private. */
  GHashTable *page_names, *sets;
  const struct _JugCarriedSet *commonest;
} JugClassWork;

JugClassWork *jug_class_work_new (void);
void jug_class_work_free (JugClassWork *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (JugClassWork, jug_class_work_free)

/* Reads each GFile of @files once, in the order of their names. A folder stands for the .jugs files
 * in it, and in the folders in it, three deep. A file that cannot be read is a hand-in with a
 * problem, and so is a plain set unless it is @set_file, which may be NULL. Blocks; stops early if
 * cancelled. */
JugClassWork *jug_class_work_load (GListModel *files, GFile *set_file, GCancellable *cancellable);

/* Adds the contents of the file named @file. */
void jug_class_work_add (JugClassWork *self, const char *file, const JugSet *set);

/* A name for each page of @set, which depends on the puzzle and on what is asked about it, and not
 * on any words or on the order. Pages that are otherwise the same are numbered. */
GStrv jug_class_work_name_pages (JugClassWork *self, const JugSet *set);

/* The set that most hand-ins carry, or NULL if there is no hand-in. */
const JugSet *jug_class_work_get_commonest_set (const JugClassWork *self);
