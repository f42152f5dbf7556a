/* A set as one web page that needs no network, as described in docs/homework.md. */
#pragma once

#include "core/sets/jug-set.h"

#include <stdatomic.h>

#define JUG_PUBLISH_MAX_PUZZLES 200

typedef struct
{
  const char *title; /* heads the page, and names the hand-ins; may be any bytes */
  gboolean hints;
} JugPublishOptions;

/* Writes the page into @file, in the language of the locale. If it fails or is cancelled, nothing
 * on the disk has changed. Refuses, in JUG_ERROR, a set with bad lines, no puzzles or too many, and
 * a puzzle with too many states; the message is for the user. Other errors are in G_IO_ERROR.
 *
 * Blocks, for a time linear in the puzzles; safe on any thread that has @set to itself. *@progress
 * rises from 0 to 1, for another thread to sample; it and @cancellable may be NULL. */
gboolean jug_publish (const JugSet *set, const JugPublishOptions *options, GFile *file,
                      _Atomic double *progress, GCancellable *cancellable, GError **error);
