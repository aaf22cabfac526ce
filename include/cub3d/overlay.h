// Overlays: a minimap and your own text, drawn over a finished frame.
#ifndef CUB3D_OVERLAY_H
#define CUB3D_OVERLAY_H

#include "render.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { CUB_ZOOM_MIN = -2, CUB_ZOOM_MAX = 2 };

/// The strings are UTF-8, with newlines between lines. One that is NULL or empty is not drawn.
/// The panel and the notice move and shrink to keep clear of each other and of the HUD.
typedef struct cub_overlay {
    bool minimap; ///< At the top right. It shows the player's surroundings.
    int zoom;     ///< Of either map. More is closer. It is clamped to the range above.
    /// In the middle. Each line is a key, a tab and a meaning. A first line with no tab is a title.
    const char *panel;
    const char *status; ///< One line at the top left.
    const char *notice; ///< Along the bottom, wrapped. What the frame cannot hold is cut off.
    bool full_map;      ///< The map fills the frame, in place of the minimap. At zoom 0 it fits.
    bool only_seen;     ///< Either map shows only what cub_game_explore has marked.
    const void *reserved[7];
} cub_overlay;

/// Marks the cells that the player can see now. A program with a map calls it after each tick. The
/// marks last until the level is left, and are in a save but in no hash. It allocates nothing.
void cub_game_explore(cub_game *game);
/// Whether it has marked a cell. False for one that is off the map.
bool cub_game_has_seen(const cub_game *game, int32_t x, int32_t y);

/// Draws over a frame of `game` that the renderer has finished. It cannot fail, allocates nothing,
/// and keeps no pointer. A NULL `overlay` draws nothing.
void cub_renderer_draw_overlay(cub_renderer *renderer, const cub_game *game, const cub_frame *frame,
                               const cub_overlay *overlay);

#ifdef __cplusplus
}
#endif

#endif
