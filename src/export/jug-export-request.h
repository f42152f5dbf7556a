/* What to export, and as what. */
#pragma once

#include "views/jug-view.h"

typedef enum
{
  JUG_SUBJECT_VIEW,      /* one view at one moment */
  JUG_SUBJECT_STEPS,     /* the moves, one after another */
  JUG_SUBJECT_ANIMATION, /* the jugs beside the graph */
  JUG_SUBJECT_STATES,    /* the state graph as data */
  JUG_SUBJECT_TRACE,     /* a search as data; the choices are the Search tab's */
} JugSubject;

/* In the order to offer them. */
typedef enum
{
  JUG_FORMAT_PDF,
  JUG_FORMAT_SVG,
  JUG_FORMAT_PNG,
  JUG_FORMAT_GIF,
  JUG_FORMAT_XLSX,
  JUG_FORMAT_CSV,
  JUG_FORMAT_DOT,
  JUG_N_FORMATS,
} JugFormat;

/* A request. It borrows its pointers, so whoever hands it to a thread keeps them alive. */
typedef struct
{
  JugScene *scene;
  const char *title; /* the user's name for the puzzle; may be NULL or "" */
  JugSubject subject;
  JugFormat format;

  /* For JUG_SUBJECT_VIEW. If the view is one of the graph's, an animation shows it too. */
  const JugView *view;
  JugChoices choices;
  guint64 position; /* on the timeline that the view follows; anything past its end is the end */
  gboolean uncaptioned;

  /* For the other subjects: a range of the scene's moves, cut off at the last. */
  guint64 first; /* from 1; 0 is also the first */
  guint64 count; /* 0 is all the rest */
} JugExport;
