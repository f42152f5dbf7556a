#pragma once

#include <glib-object.h>

/* A signal with no arguments, which is all that the models need: listeners ask for the rest. */
static inline guint
jug_signal_new (const char *name, GType type)
{
  return g_signal_new (name, type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

/* Calls @callback with @listener first, for as long as both objects live. */
static inline void
jug_listen (gpointer source, const char *signal, GCallback callback, gpointer listener)
{
  g_signal_connect_object (source, signal, callback, listener, G_CONNECT_SWAPPED);
}
