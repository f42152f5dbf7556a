#pragma once

#include "app/pictures/jug-picture-widget.h"
#include "model/jug-play.h"

/* Does whatever the easel's view asks for a click on @spot, which may be NULL. A change of options
 * is left to the caller: then it returns TRUE and sets @choices. */
gboolean jug_act_on_spot (JugPictureWidget *easel, const JugSpot *spot, JugPlay *play,
                          JugChoices *choices);
