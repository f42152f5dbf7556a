/* Work off the main thread, where only the latest request counts. */
#pragma once

#include <gio/gio.h>

typedef struct
{
  /* On a worker. It sees nothing but @input. */
  gpointer (*run) (gpointer input, GCancellable *cancellable, GError **error);
  /* Back on the main thread, unless cancelled by then. It borrows @result, or else @error. */
  void (*done) (gpointer owner, gpointer result, const GError *error);
  GDestroyNotify free_input;
  GDestroyNotify free_result; /* NULL if the result is the input itself */
} JugWork;

/* Cancels whatever is in @slot and starts @work there, taking @input. The slot is NULL again once
 * the work is over. @owner is not referenced, so it must cancel its slots when disposed. */
void jug_work_start (GCancellable **slot, const JugWork *work, gpointer owner, gpointer input);
void jug_work_cancel (GCancellable **slot);

/* Whether all work, cancelled or not, has ended. */
gboolean jug_work_is_idle (void);

/* The memory that a search may use: the default, or less if that is needed to leave the window
 * room under a limit on address space. */
gsize jug_work_get_memory (void);
