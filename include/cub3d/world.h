// The world: the cells of a map, its doors, lifts and switches, and what a ray hits.
#ifndef CUB3D_WORLD_H
#define CUB3D_WORLD_H

#include "core.h"

#ifdef __cplusplus
extern "C" {
#endif

/// In cells.
typedef struct cub_map_size {
    int32_t width, height;
} cub_map_size;

/// What the map has in a cell. Later releases may add kinds: the flags of `cub_cell` will still say
/// how such a cell behaves.
typedef enum cub_cell_kind {
    CUB_CELL_VOID, ///< A space, or any cell outside the map.
    CUB_CELL_WALL,
    CUB_CELL_FLOOR,
    CUB_CELL_DOOR,
    CUB_CELL_SPRITE,
    CUB_CELL_ITEM,  ///< An item starts here. The cell keeps its kind when the item is taken.
    CUB_CELL_ENEMY, ///< An enemy starts here. The cell keeps its kind when the enemy moves.
    CUB_CELL_EXIT,
    CUB_CELL_SWITCH, ///< A wall that sends on a channel when it is used.
    CUB_CELL_PORTAL, ///< A wall whose open side leads out of its pair's.
    CUB_CELL_WINDOW,
} cub_cell_kind;

/// Its strings last as long as the scene. Heights are in cells, from the default floor at 0.
typedef struct cub_cell {
    cub_cell_kind kind;
    uint32_t tile;  ///< Its map character, except that the player's start is '0' and void is ' '.
    bool is_solid;  ///< Nobody can ever stand in it: void, any wall, a window or a solid sprite.
    bool is_secret; ///< A door that looks like a wall.
    bool is_mirror;
    bool is_see_through; ///< A window, or a door of bars: it stops bodies, but not sight or shots.
    bool reserved_flags[4];
    const char *key; ///< The key that a locked door needs, or NULL.
    /// A lift's floor is at its lowest: see cub_game_floor. Both are a wall's top, and 0 in the
    /// void. Under the sky the ceiling is DBL_MAX, except in a flat scene, where it is always 1.
    double floor, ceiling;
    double rises;                 ///< How far a lift travels, or 0.
    const char *sends, *receives; ///< The names of its channels in lower case, or NULL.
    const char *pair;             ///< Likewise, the name that a portal or a teleporter shares.
    const char *words;            ///< What it says, in UTF-8, or NULL.
    uint32_t damage;              ///< For each second on its floor.
    uint32_t reserved[15];
} cub_cell;

/// The size of the rectangle round the map. Any thread may call it.
cub_map_size cub_scene_map_size(const cub_scene *scene);

/// The cell in column `x` and row `y`, which may be outside the map. Any thread may call it.
cub_cell cub_scene_cell(const cub_scene *scene, int32_t x, int32_t y);

/// Changes the cell of a portal or a teleporter to that of its pair. False, with both unchanged,
/// for any other cell. Any thread may call it.
bool cub_scene_other_end(const cub_scene *scene, int32_t *x, int32_t *y);

/// A cell's `floor` after the latest tick, which differs only for a lift. It only reads the game.
double cub_game_floor(const cub_game *game, int32_t x, int32_t y);

/// False if the cell has no switch or is outside the map. It only reads the game.
bool cub_game_switch_is_on(const cub_game *game, int32_t x, int32_t y);

/// How far the door in a cell is open after the latest tick, from 0 to 1. Bodies can pass from 0.8.
/// It is 0 if the cell has no door or is outside the map. It only reads the game.
double cub_game_door_opening(const cub_game *game, int32_t x, int32_t y);

/// Bits that change what stops a ray. With none, walls, mirrors, doors, floors and ceilings do, as
/// for line of sight. A player's shot is CUB_RAY_HIT_ENEMIES, except that a shot chooses its own
/// pitch, to reach an enemy above or below.
enum cub_ray_flag {
    CUB_RAY_HIT_ENEMIES = 1 << 0,     ///< Living enemies, as wide as they are for a shot.
    CUB_RAY_HIT_SPRITES = 1 << 1,     ///< Solid sprites, which fill their cells, and windows.
    CUB_RAY_SKIP_DOORS = 1 << 2,      ///< Pass through every door, even a shut or secret one.
    CUB_RAY_STOP_AT_PORTALS = 1 << 3, ///< They are walls. Otherwise a ray passes up to 128.
};

/// By default it is level, and at the height of a standing eye.
typedef struct cub_ray {
    double x, y;         ///< Where it starts, in cells. It must be on the map.
    double heading;      ///< In compass degrees.
    double max_distance; ///< In cells. The default is no limit.
    uint32_t flags;      ///< Any `cub_ray_flag`s.
    uint32_t reserved_flags;
    double z;     ///< The height where it starts, up to 999. The default is 0.5 above that floor.
    double pitch; ///< Degrees above level, from -90 to 90.
    double reserved[4];
} cub_ray;

typedef enum cub_hit_kind {
    CUB_HIT_NOTHING,
    CUB_HIT_WALL, ///< Or a riser, a lintel, or the void of a flat scene.
    /// The part of a door's panel that is in the way. A secret door fills its whole cell, until it
    /// is open wide enough to pass.
    CUB_HIT_DOOR,
    CUB_HIT_SPRITE,
    CUB_HIT_ENEMY,
    CUB_HIT_FLOOR, ///< Or the top of a wall or a roof.
    CUB_HIT_CEILING,
    CUB_HIT_WINDOW,
} cub_hit_kind;

/// The way that a surface points: a ray that goes north hits a CUB_SIDE_SOUTH.
typedef enum cub_side {
    CUB_SIDE_NONE, ///< The ray hit nothing upright, or an enemy, or it started inside what it hit.
    CUB_SIDE_NORTH,
    CUB_SIDE_EAST,
    CUB_SIDE_SOUTH,
    CUB_SIDE_WEST,
} cub_side;

/// With CUB_HIT_NOTHING, the point, the distance and the cell are those of the ray's end, or of the
/// place where it left the map.
typedef struct cub_ray_hit {
    cub_hit_kind kind;
    cub_side side;
    double x, y;            ///< The point, in cells.
    double distance;        ///< Along the ray and through any portals, in cells.
    int32_t cell_x, cell_y; ///< Of what was hit. The void may be one cell outside the map.
    /// The enemy's index, or else -1. Enemies count from 0, in the map's order: row by row.
    int32_t enemy;
    uint32_t portals; ///< How many the ray has passed.
    double z;         ///< The height of the point.
    double heading;   ///< The ray's at the point, in [0, 360). Portals turn it.
    double reserved[6];
} cub_ray_hit;

/// Finds the first thing that a ray hits after the latest tick, by the rules that the game uses for
/// sight and shots. Refuses with CUB_BAD_ARGUMENT, and leaves `*hit` as it is, if the ray starts
/// outside the map, has an unknown flag, a negative `max_distance`, a NaN, a `z` or a `pitch` out
/// of range, or a heading beyond a billion degrees. It only reads the game, and allocates nothing.
cub_status cub_game_cast_ray(const cub_game *game, const cub_ray *ray, cub_ray_hit *hit);

#ifdef __cplusplus
}
#endif

#endif
