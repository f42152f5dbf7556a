/* Saves the open set as a web page. */
#pragma once

#include "app/jug-context.h"

void jug_publish_dialog_present (JugContext *context);
