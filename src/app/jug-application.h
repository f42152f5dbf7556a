#pragma once

#include <adwaita.h>

/* Each run is a process of its own, with no windows until one is made for it. */
AdwApplication *jug_application_new (void);
