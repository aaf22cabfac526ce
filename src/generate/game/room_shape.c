#include "generate/game/room_shape.h"

#include <stdlib.h>
#include <string.h>

#include "generate/directions.h"
#include "generate/game/tiles.h"

enum { LOWEST_RUIN = 6 }; // the steps by which a roofless wall rises above the floors beside it

typedef struct variation {
    // The lines of the prefab that come twice, by their distance from its middle, or 0.
    int column, far_row, near_row;
    char pier, statue;
    bool has_inlay, is_roofless;
} variation;

// Two arcades in a row would leave it unclear which way they face.
static bool may_repeat(const prefab *p, int ahead, int right) {
    const int reach = prefab_reach(p, ahead ? 1 : 0);
    for (int i = -reach; i <= reach; i++) {
        if (prefab_at(p, ahead ? ahead : i, ahead ? i : right).symbol == MARK_ARCADE) {
            return false;
        }
    }
    return true;
}

static void choose_stretch(variation *v, const prefab *p, rng *random) {
    const int depth = prefab_reach(p, 0), width = prefab_reach(p, 1);
    const int column = rng_between(random, 1, width - 1);
    if (width < ROOM_REACH && may_repeat(p, 0, column) && rng_one_in(random, 2)) {
        v->column = column;
    }
    const int far = rng_between(random, 1, depth - 1);
    const int near = rng_between(random, 1, depth - 1);
    if (depth < ROOM_REACH && may_repeat(p, far, 0) && may_repeat(p, -near, 0) &&
        rng_one_in(random, 2)) {
        v->far_row = far;
        v->near_row = near;
    }
}

static variation choose_variation(const prefab *p, const theme *look, rng *random) {
    static const char piers[] = {MARK_PIER, MARK_PIER, MARK_TALL_ORNAMENT, MARK_WALL};
    variation v = {0};
    choose_stretch(&v, p, random);
    v.pier = piers[rng_index(random, sizeof piers)];
    v.statue = rng_one_in(random, 4) ? MARK_BRAZIER : MARK_STATUE;
    v.has_inlay = !rng_one_in(random, 5);
    v.is_roofless =
        (p->styles & STYLE_RUIN) && (look->styles & STYLE_YARD) && rng_one_in(random, 2);
    return v;
}

// The prefab's line for one of the room's. Of a line that comes twice, the inner one is the copy.
static int source_line(int line_number, int repeated) {
    if (repeated == 0 || abs(line_number) <= repeated) {
        return line_number;
    }
    return line_number > 0 ? line_number - 1 : line_number + 1;
}

// The floor that suits a cell inside the walls when nothing stands on it.
static char ground_at(const prefab *p, int ahead, int right) {
    int inlay = 0, grass = 0;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        const char symbol = prefab_at(p, ahead + direction_y[i], right + direction_x[i]).symbol;
        inlay += symbol == MARK_INLAY;
        grass += symbol == MARK_GRASS;
    }
    return inlay >= 3 ? MARK_INLAY : grass >= 2 ? MARK_GRASS : '.';
}

static bool is_spot(char symbol) {
    return symbol == SPOT_ENEMY || symbol == SPOT_PERCH || symbol == SPOT_ITEM ||
           symbol == SPOT_PRIZE;
}

static bool is_furniture(char symbol) {
    static const char furniture[] = {MARK_LAMP,   MARK_BRAZIER, MARK_CHANDELIER,
                                     MARK_STATUE, MARK_CLUTTER, MARK_LITTER,
                                     MARK_TREE,   MARK_CYPRESS, MARK_BUSH};
    return memchr(furniture, symbol, sizeof furniture) != NULL;
}

static bool is_left_bare(char symbol, const variation *v, rng *random) {
    return is_spot(symbol) || (symbol == MARK_CHANDELIER && v->is_roofless) ||
           ((symbol == MARK_CLUTTER || symbol == MARK_LITTER) && rng_one_in(random, 4));
}

static char hanging_lamp(int headroom) {
    return headroom >= 3 * STEPS_PER_STOREY   ? MARK_GRAND_CHANDELIER
           : headroom >= 2 * STEPS_PER_STOREY ? MARK_CHANDELIER
                                              : MARK_LANTERN;
}

static char tile_for(prefab_cell c, const variation *v, const theme *look) {
    const bool is_outdoors = c.is_outdoors || v->is_roofless;
    const char ground = is_outdoors ? MARK_PAVING : MARK_FLOOR;
    switch (c.symbol) {
    case '#':
    case PREFAB_SOCKET:
        return MARK_WALL;
    case '.':
        return ground;
    case MARK_PIER:
        return v->pier;
    case MARK_ORNAMENT:
        return v->is_roofless ? MARK_WALL : MARK_ORNAMENT;
    case MARK_STATUE:
        return v->statue;
    case MARK_INLAY:
        return !v->has_inlay ? ground : is_outdoors ? MARK_OUTDOOR_INLAY : MARK_INLAY;
    case MARK_STEP:
        return is_outdoors ? MARK_OUTDOOR_STEP : MARK_STEP;
    case MARK_WATER:
        return is_outdoors ? MARK_POND : look->has_lava ? MARK_LAVA : MARK_WATER;
    case MARK_CHANDELIER:
        return hanging_lamp(c.ceiling - c.floor);
    default:
        return c.symbol;
    }
}

static map_cell make_cell(const prefab *p, const variation *v, int ahead, int right,
                          const theme *look, rng *random) {
    const int row = ahead > 0 ? v->far_row : v->near_row;
    const bool is_copy = (row && abs(ahead) == row) || (v->column && abs(right) == v->column);
    ahead = source_line(ahead, row);
    right = source_line(right, v->column);
    prefab_cell c = prefab_at(p, ahead, right);
    const char spot = is_spot(c.symbol) && !is_copy ? c.symbol : '\0';
    if (c.symbol == '?') {
        c.symbol = is_copy || rng_one_in(random, 2) ? '.' : '#';
    } else if ((is_copy && is_furniture(c.symbol)) || is_left_bare(c.symbol, v, random)) {
        c.symbol = ground_at(p, ahead, right);
    }
    return (map_cell){tile_for(c, v, look), spot, c.floor, c.ceiling};
}

// Under the sky a wall needs a top of its own. It keeps the height of the roof that it held up.
static void top_walls(room_shape *shape, rng *random) {
    for (int ahead = -shape->depth; ahead <= shape->depth; ahead++) {
        for (int right = -shape->width; right <= shape->width; right++) {
            int top = 0;
            for (int a = MAX(ahead - 1, -shape->depth); a <= MIN(ahead + 1, shape->depth); a++) {
                for (int r = MAX(right - 1, -shape->width); r <= MIN(right + 1, shape->width);
                     r++) {
                    const map_cell c = room_shape_at(shape, a, r);
                    top = tiles_is_wall(c.tile) ? top
                                                : MAX(top, MAX(c.ceiling, c.floor + LOWEST_RUIN));
                }
            }
            map_cell *c = &shape->cells[ARENA_REACH + ahead][ARENA_REACH + right];
            if (top && tiles_is_wall(c->tile)) {
                c->ceiling = top + (rng_one_in(random, 3) ? 2 : 0);
            }
        }
    }
}

void room_shape_make(room_shape *shape, const prefab *drawing, const theme *look, rng *random) {
    const variation v = choose_variation(drawing, look, random);
    shape->drawing = drawing;
    shape->depth = prefab_reach(drawing, 0) + (v.far_row > 0);
    shape->width = prefab_reach(drawing, 1) + (v.column > 0);
    for (int ahead = -shape->depth; ahead <= shape->depth; ahead++) {
        for (int right = -shape->width; right <= shape->width; right++) {
            shape->cells[ARENA_REACH + ahead][ARENA_REACH + right] =
                make_cell(drawing, &v, ahead, right, look, random);
        }
    }
    if (v.is_roofless) {
        top_walls(shape, random);
    }
}
