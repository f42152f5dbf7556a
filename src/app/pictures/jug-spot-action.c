#include "app/pictures/jug-spot-action.h"

gboolean
jug_act_on_spot (JugPictureWidget *easel, const JugSpot *spot, JugPlay *play, JugChoices *choices)
{
  const JugPicture *picture = jug_picture_widget_get_picture (easel);
  JugTimeline *timeline = jug_picture_widget_get_timeline (easel);
  JugSession *session = jug_play_get_session (play);
  JugAction action;

  /* A picture of the previous puzzle may still be up while the next is solved. */
  if (spot == NULL || picture == NULL || picture->view->activate == NULL
      || (jug_session_get_status (session) == JUG_STATUS_STARTING && !picture->scene->playing))
    return FALSE;

  action = picture->view->activate (picture->data, picture->scene,
                                    jug_timeline_get_position (timeline), spot);
  if (action.kind == JUG_ACTION_SEEK)
    jug_timeline_seek (timeline, action.position);
  else if (action.kind == JUG_ACTION_OPEN)
    jug_session_open (session, &action.puzzle);
  else if (action.kind == JUG_ACTION_MOVE)
    jug_play_move (play, action.move);
  else if (action.kind == JUG_ACTION_SHOW)
    {
      jug_session_show (session, action.solution, 0);
      jug_timeline_set_playing (jug_session_get_timeline (session), TRUE);
      jug_solution_unref (action.solution);
    }
  *choices = action.choices;
  return action.kind == JUG_ACTION_CHOOSE;
}
