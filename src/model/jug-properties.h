/* GObject properties that are plain fields of the instance. A class changes its fields as it likes,
 * and calls jug_notify_changes () once they agree with each other again. */
#pragma once

#include <glib-object.h>

/* The type of a property follows that of its field, where an int is a gboolean. */
#define JUG_TYPE_OF(field)                                                                         \
  _Generic((field), gboolean                                                                       \
           : G_TYPE_BOOLEAN, guint                                                                 \
           : G_TYPE_UINT, guint64                                                                  \
           : G_TYPE_UINT64, char *                                                                 \
           : G_TYPE_STRING, default                                                                \
           : G_TYPE_OBJECT)

/* The field can_undo becomes "can-undo". It is read-only unless @klass has a set_property by now,
 * to which the field's offset is given as the id. */
#define jug_install_property(klass, Type, field)                                                   \
  jug_install_property_full (G_OBJECT_CLASS (klass), #field, JUG_TYPE_OF (((Type *) 0)->field),    \
                             offsetof (Type, field))
void jug_install_property_full (GObjectClass *klass, const char *name, GType type, guint offset);

/* Notifies each of those properties whose value differs from that at the last call. */
void jug_notify_changes (gpointer object);
