#include "model/jug-properties.h"

G_DEFINE_QUARK (JugProperties, jug_properties)

static void
get_property (GObject *object, guint offset, GValue *value, GParamSpec *spec)
{
  if (G_VALUE_HOLDS_BOOLEAN (value))
    g_value_set_boolean (value, G_STRUCT_MEMBER (gboolean, object, offset));
  else if (G_VALUE_HOLDS_UINT (value))
    g_value_set_uint (value, G_STRUCT_MEMBER (guint, object, offset));
  else if (G_VALUE_HOLDS_UINT64 (value))
    g_value_set_uint64 (value, G_STRUCT_MEMBER (guint64, object, offset));
  else if (G_VALUE_HOLDS_STRING (value))
    g_value_set_string (value, G_STRUCT_MEMBER (char *, object, offset));
  else
    g_value_set_object (value, G_STRUCT_MEMBER (gpointer, object, offset));
}

void
jug_install_property_full (GObjectClass *klass, const char *name, GType type, guint offset)
{
  GType owner = G_OBJECT_CLASS_TYPE (klass);
  GParamFlags flags =
      klass->set_property != NULL ? G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY : G_PARAM_READABLE;
  GParamSpec *spec =
      type == G_TYPE_BOOLEAN  ? g_param_spec_boolean (name, NULL, NULL, FALSE, flags)
      : type == G_TYPE_UINT   ? g_param_spec_uint (name, NULL, NULL, 0, G_MAXUINT, 0, flags)
      : type == G_TYPE_UINT64 ? g_param_spec_uint64 (name, NULL, NULL, 0, G_MAXUINT64, 0, flags)
      : type == G_TYPE_STRING ? g_param_spec_string (name, NULL, NULL, NULL, flags)
                              : g_param_spec_object (name, NULL, NULL, type, flags);

  klass->get_property = get_property;
  g_object_class_install_property (klass, offset, spec);
  g_type_set_qdata (owner, jug_properties_quark (),
                    g_slist_append (g_type_get_qdata (owner, jug_properties_quark ()), spec));
}

/* The last value is kept as text, which compares any type and keeps no object alive. */
void
jug_notify_changes (gpointer object)
{
  for (GSList *link = g_type_get_qdata (G_OBJECT_TYPE (object), jug_properties_quark ());
       link != NULL; link = link->next)
    {
      GQuark name = g_param_spec_get_name_quark (link->data);
      g_auto (GValue) value = G_VALUE_INIT;
      g_autofree char *text = NULL;

      g_object_get_property (object, g_quark_to_string (name), &value);
      text = g_strdup_value_contents (&value);
      if (g_strcmp0 (text, g_object_get_qdata (object, name)) == 0)
        continue;
      g_object_set_qdata_full (object, name, g_steal_pointer (&text), g_free);
      g_object_notify_by_pspec (object, link->data);
    }
}
