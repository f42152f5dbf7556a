#include "core/sets/jug-library.h"

#include "core/sets/jug-library-resource.h"

JugSet *
jug_load_built_in_set (const char *name)
{
  g_autofree char *path = g_strdup_printf ("/app/decant/Decant/%s.jugs", name);
  /* Asking for the resource by name is what pulls it out of the static library. */
  g_autoptr (GBytes) bytes = g_resource_lookup_data (jug_library_get_resource (), path, 0, NULL);
  JugSet *set = jug_set_parse (bytes, NULL);

  jug_set_enable_translation (set);
  return set;
}

JugSet *
jug_library_new (void)
{
  return jug_load_built_in_set ("library");
}
