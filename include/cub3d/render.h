// Renderers: a game drawn into your own pixels.
#ifndef CUB3D_RENDER_H
#define CUB3D_RENDER_H

#include "image.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum cub_filter {
    CUB_FILTER_MIPMAP,  ///< Nothing far off shimmers. Its exact pixels may improve in a release.
    CUB_FILTER_NEAREST, ///< Each pixel is the texel under its centre.
} cub_filter;

typedef enum cub_faces {
    CUB_FACES_INWARD,  ///< Looking north you see NO.
    CUB_FACES_OUTWARD, ///< NO is on the faces that point north.
} cub_faces;

typedef struct cub_renderer_options {
    uint32_t width, height; ///< Up to 16,384. The default is 1280 by 720.
    double fov;             ///< Horizontal, in degrees from 1 to 179. The default is 80.
    cub_filter filter;
    cub_faces faces;
    uint32_t threads; ///< Up to 256, the caller's included. The default is one a core.
    const char *simd; ///< "scalar", or an instruction set that this processor has, such as "avx2".
    const cub_allocator *allocator;
    const void *reserved[8];
} cub_renderer_options;

/// Where a frame goes: the renderer's width by height of 32-bit 0x00RRGGBB, at any alignment.
typedef struct cub_frame {
    void *pixels;     ///< The top left pixel.
    ptrdiff_t stride; ///< Bytes from one row to the next. The default leaves no gap.
    double lag;       ///< From 0, the latest tick, to 1, the tick before it. It is clamped.
    const void *reserved[4];
} cub_frame;

/// Makes a renderer for frames of one size. On failure `*renderer` is NULL.
cub_status cub_renderer_create(const cub_renderer_options *options, cub_renderer **renderer);
void cub_renderer_destroy(cub_renderer *renderer);

/// The instruction sets that this processor can draw with, best first, and NULL after the last,
/// which is "scalar". Each is a value for the option `simd`. The strings last for ever.
const char *cub_simd_name(size_t index);

/// The one of those strings that names the renderer's instruction set.
const char *cub_renderer_simd(const cub_renderer *renderer);

/// The threads that the renderer draws on, the caller's included. They are fewer than its options
/// asked for if the system would not start more.
uint32_t cub_renderer_threads(const cub_renderer *renderer);

/// Draws what the player sees. It writes every pixel of the frame, and nothing between its rows.
void cub_renderer_draw(cub_renderer *renderer, const cub_game *game, const cub_frame *frame);

/// A point of view. Lengths are in cells and angles in degrees, to the nearest millionth.
/// The eye is at the height `z + eye_height`, which must be between its cell's floor and ceiling.
typedef struct cub_camera {
    double x, y;       ///< In a cell that is not a wall or void. Doors and sprites do not matter.
    double z;          ///< The height that the camera stands at. See cub_game_floor.
    double eye_height; ///< Above `z`. The default is 0.5.
    double heading;    ///< 0 is north and 90 is east. It wraps round, up to a billion either way.
    /// Upwards, from -80 to 80. It moves the horizon and tilts nothing, so walls stay upright.
    double pitch;
    const void *reserved[4];
} cub_camera;

/// The camera that cub_renderer_draw uses for a frame with this `lag`. It stands on the floor
/// under the player, so `eye_height` includes a jump or a crouch.
cub_camera cub_game_camera(const cub_game *game, double lag);

enum cub_sprite_flag {
    CUB_SPRITE_GLOWS = 1 << 0, ///< It is at full brightness in any light. Fog still hides it.
};

/// A billboard of your own: an upright image that always faces the camera. It is sorted, hidden,
/// lit and fogged like the scene's sprites, and the floor and the ceiling cut it off. The game
/// knows nothing of it. At equal depth the game's sprites are in front, then yours in their order.
typedef struct cub_sprite {
    const cub_texture *texture; ///< If NULL, the sprite is skipped.
    double x, y;                ///< Its centre, in cells, up to a million either way.
    double z;                   ///< The height of its lower edge, up to 1,000 cells either way.
    double size;                ///< Its longer side, up to 1,000 cells. The default is 1.
    uint32_t flags;             ///< Any `cub_sprite_flag`s.
    const void *reserved[4];
} cub_sprite;

enum cub_draw_flag {
    /// Draws the world alone: no gauges, weapon, captions or flashes.
    CUB_DRAW_NO_HUD = 1 << 0,
    /// If the camera is in a door's cell, draws that door fully open. The game does not change.
    CUB_DRAW_OPEN_CAMERA_DOOR = 1 << 1,
    /// A blow, a pickup or a shot does not light up the frame.
    CUB_DRAW_LESS_FLASHING = 1 << 2,
    /// The weapon does not sway as the player walks. The view never does.
    CUB_DRAW_LESS_BOBBING = 1 << 3,
};

typedef struct cub_draw_options {
    const cub_camera *camera; ///< The default is the player's.
    /// A depth buffer to fill, or NULL: the renderer's width by height, row by row with no gap.
    /// Each value is the distance in cells, along the heading, to the nearest thing that is at
    /// least half opaque. The sky is at FLT_MAX. The HUD has no depth.
    float *depths;
    const cub_sprite *sprites; ///< In any order. The frame's `lag` does not move them.
    size_t sprite_count;       ///< Up to INT32_MAX.
    uint32_t flags;            ///< Any `cub_draw_flag`s.
    const void *reserved[8];
} cub_draw_options;

/// Draws as cub_renderer_draw does, with options. It allocates nothing, and keeps no pointer.
/// It only reads the game, so renderers on several threads may draw one game while none steps it.
///
/// Returns CUB_BAD_ARGUMENT, and writes nothing, if the frame has no pixels or its rows overlap, if
/// the camera is inside a wall, a floor or a ceiling or outside the map, if a number of the options
/// is out of its range or is NaN, or if a flag is unknown. It has no other failure.
cub_status cub_renderer_draw_with(cub_renderer *renderer, const cub_game *game,
                                  const cub_frame *frame, const cub_draw_options *options);

#ifdef __cplusplus
}
#endif

#endif
