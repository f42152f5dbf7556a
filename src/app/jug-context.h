/* What a window lends to its panels and dialogs, none of which outlives it. */
#pragma once

#include "app/jug-notices.h"
#include "app/pictures/jug-panes.h"
#include "model/jug-document.h"
#include "model/jug-tutor.h"

typedef struct
{
  GtkWindow *window; /* as the parent of dialogs, and the home of actions */
  JugSession *session;
  JugPlay *play;
  JugTutor *tutor;
  JugDocument *document;
  JugPanes *panes;
  JugNotices notices;
} JugContext;
