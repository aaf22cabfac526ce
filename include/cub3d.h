// cub3D: load a .cub scene, walk through it, and draw it into your own pixels.
//
// Axes and units. Cell (x, y) covers [x, x+1) by [y, y+1). x grows east along a row of the map,
// and y grows south from its first row. Walls are 1 high and the eye is at 0.5. Headings are
// compass degrees: 0 is north and 90 is east.
//
// Ownership. Whatever a call gives you through a pointer to a handle is yours until its `_destroy`,
// which accepts NULL. A scene or a campaign must outlive its games. Options are read during the
// call alone, but an allocator's `context` must outlive what was allocated with it.
//
// Threading. The library has no global state, and never prints or exits. Threads may share a scene,
// a campaign, a save or a texture. Any other handle belongs to one thread at a time, but calls that
// take it as `const` may overlap.
// Stepping and drawing allocate nothing, and give the same result on every machine. After `fork`,
// the child may use and destroy any handle that was not in use at that moment. A renderer then
// draws on one thread.
//
// Options. Zero means the default, and so does a NULL pointer to the whole struct. Start from
// `{0}` or a designated initializer: later releases give the `reserved` members a meaning, and a
// call may refuse with CUB_BAD_ARGUMENT a struct in which they are not zero.
#ifndef CUB3D_H
#define CUB3D_H

#include "cub3d/campaign.h"
#include "cub3d/core.h"
#include "cub3d/demo.h"
#include "cub3d/events.h"
#include "cub3d/game.h"
#include "cub3d/generate.h"
#include "cub3d/image.h"
#include "cub3d/inspect.h"
#include "cub3d/menu.h"
#include "cub3d/overlay.h"
#include "cub3d/render.h"
#include "cub3d/report.h"
#include "cub3d/save.h"
#include "cub3d/scene.h"
#include "cub3d/settings.h"
#include "cub3d/world.h"

#endif
