#include "core/sets/jug-library.h"

#include "core/sets/jug-library-resource.h"

JugSet *
jug_library_new (void)
{
  /* Asking for the resource by name is what pulls it out of the static library. */
  g_autoptr (GBytes) bytes = g_resource_lookup_data (jug_library_get_resource (),
                                                     "/app/decant/Decant/library.jugs", 0, NULL);
  JugSet *set = jug_set_parse (bytes, NULL);

  jug_set_enable_translation (set);
  return set;
}
