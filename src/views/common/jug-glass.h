/* Painters for the shelf and what stands on it. */
#pragma once

#include "views/common/jug-shelf.h"

/* A jug turned clockwise by @angle about the middle of its base, which is at @base. */
typedef struct
{
  JugPoint base;
  double angle;
} JugPose;

JugPose jug_pose_at_rest (const JugShelf *shelf, guint jug);

/* Where a point of the jug, measured from the middle of its base, appears. */
JugPoint jug_pose_apply (JugPose pose, JugPoint point);

/* The y of the level surface of the water in a posed jug that is @share full. */
double jug_pose_get_surface (JugPose pose, const JugVessel *vessel, double share);

/* A glass jug with an outline of its own colour, @share full. */
void jug_draw_glass (JugCanvas *canvas, const JugShelf *shelf, guint jug, JugPose pose,
                     double share);

/* A dashed line across a vat, if the goal asks for a level in it. Nothing for a jug. */
void jug_draw_vat_target (JugCanvas *canvas, const JugShelf *shelf, guint jug, JugColour colour);

/* The number for a jug's level: in its water or, on a crowded shelf, under it. Returns its box. */
JugBox jug_draw_level (JugCanvas *canvas, const JugShelf *shelf, guint jug, JugPose pose,
                       JugAmount level, gboolean is_goal);

/* The grip on a jug's rim, if the frame has handles. jug_draw_shelf () adds its spot. */
void jug_draw_size_handle (JugCanvas *canvas, const JugFrame *frame, const JugShelf *shelf,
                           guint jug, double alpha);

/* The shelf, the drain, and each jug's name and size. */
void jug_draw_shelf (JugCanvas *canvas, const JugFrame *frame, const JugShelf *shelf);
void jug_draw_tap (JugCanvas *canvas, const JugShelf *shelf, JugPoint spout);

/* The small triangles on a handle, at @reach from @centre either way. */
void jug_draw_handle_arrows (JugCanvas *canvas, JugPoint centre, JugPoint reach, JugColour colour);
