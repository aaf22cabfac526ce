// The world: the cells of a map, its doors, and what a ray hits.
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
} cub_cell_kind;

typedef struct cub_cell {
    cub_cell_kind kind;
    uint32_t tile;  ///< Its map character, except that the player's start is '0' and void is ' '.
    bool is_solid;  ///< Nobody can ever enter it: void, a wall or a solid sprite. Never a door.
    bool is_secret; ///< A door that looks like a wall.
    bool reserved_flags[6];
    const char *key; ///< The key that a locked door needs, or NULL. It lasts as long as the scene.
    uint64_t reserved[8];
} cub_cell;

/// The size of the rectangle round the map. Any thread may call it.
cub_map_size cub_scene_map_size(const cub_scene *scene);

/// The cell in column `x` and row `y`, which may be outside the map. Any thread may call it.
cub_cell cub_scene_cell(const cub_scene *scene, int32_t x, int32_t y);

/// How far the door in a cell is open after the latest tick, from 0 to 1. Bodies can pass from 0.8.
/// It is 0 if the cell has no door or is outside the map. It only reads the game.
double cub_game_door_opening(const cub_game *game, int32_t x, int32_t y);

/// Bits that change what stops a ray. With none, walls and doors do, as for line of sight.
/// A player's shot is CUB_RAY_HIT_ENEMIES.
enum cub_ray_flag {
    CUB_RAY_HIT_ENEMIES = 1 << 0, ///< Living enemies, as wide as they are for a shot.
    CUB_RAY_HIT_SPRITES = 1 << 1, ///< Solid sprites, which fill their cells.
    CUB_RAY_SKIP_DOORS = 1 << 2,  ///< Pass through every door, even a shut or secret one.
};

/// A level ray at eye height.
typedef struct cub_ray {
    double x, y;         ///< Where it starts, in cells. It must be on the map.
    double heading;      ///< In compass degrees.
    double max_distance; ///< In cells. The default is no limit.
    uint32_t flags;      ///< Any `cub_ray_flag`s.
    uint32_t reserved_flags;
    double reserved[6];
} cub_ray;

typedef enum cub_hit_kind {
    CUB_HIT_NOTHING,
    CUB_HIT_WALL, ///< Or the void, which is drawn as a wall.
    /// The part of a door's panel that is in the way. A secret door fills its whole cell, until it
    /// is open wide enough to pass.
    CUB_HIT_DOOR,
    CUB_HIT_SPRITE,
    CUB_HIT_ENEMY,
} cub_hit_kind;

/// The way that a surface points: a ray that goes north hits a CUB_SIDE_SOUTH.
typedef enum cub_side {
    CUB_SIDE_NONE, ///< The ray hit nothing or an enemy, or it started inside what it hit.
    CUB_SIDE_NORTH,
    CUB_SIDE_EAST,
    CUB_SIDE_SOUTH,
    CUB_SIDE_WEST,
} cub_side;

/// With CUB_HIT_NOTHING, the point, the distance and the cell are those of the ray's end.
typedef struct cub_ray_hit {
    cub_hit_kind kind;
    cub_side side;
    double x, y;            ///< The point, in cells.
    double distance;        ///< Along the ray, in cells.
    int32_t cell_x, cell_y; ///< Of what was hit. The void may be one cell outside the map.
    /// The enemy's index, or else -1. Enemies count from 0, in the map's order: row by row.
    int32_t enemy;
    int32_t reserved_index;
    double reserved[8];
} cub_ray_hit;

/// Finds the first thing that a ray hits after the latest tick, by the rules that the game uses for
/// sight and shots. Refuses with CUB_BAD_ARGUMENT, and leaves `*hit` as it is, if the ray starts
/// outside the map, has an unknown flag, a negative `max_distance`, a NaN, or a heading beyond a
/// billion degrees. It only reads the game, and allocates nothing.
cub_status cub_game_cast_ray(const cub_game *game, const cub_ray *ray, cub_ray_hit *hit);

#ifdef __cplusplus
}
#endif

#endif
