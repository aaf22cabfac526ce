#include "generate/map_text.h"

#include <string.h>

// In a large map, only the north-west corner is searched for a start. Far walls look small and
// dull, so a longer view than LONGEST_VIEW scores no more.
enum { SEARCHED_SIDE = 48, LONGEST_VIEW = 8 };

bool map_create(map_text *map, arena *storage, int width, int height) {
    *map = (map_text){width, height, NULL};
    map->text = arena_alloc(storage, map_size(map), 1);
    if (!map->text) {
        return false;
    }
    memset(map->text, MAP_WALL, map_size(map));
    for (int y = 0; y < height; y++) {
        *map_at(map, width, y) = '\n';
    }
    return true;
}

static bool is_floor(const map_text *map, int x, int y) {
    return *map_at(map, x, y) == MAP_FLOOR;
}

// Scores 3 for each floor cell straight ahead, and 1 for each floor cell beside those.
static int view_score(const map_text *map, int x, int y, int direction) {
    const int dx = direction_x[direction];
    const int dy = direction_y[direction];
    int score = 0;
    for (int i = 0; i < LONGEST_VIEW && is_floor(map, x, y); i++, x += dx, y += dy) {
        score += 3 + is_floor(map, x + dy, y + dx) + is_floor(map, x - dy, y - dx);
    }
    return score;
}

void map_place_player(map_text *map) {
    char *best = map_at(map, 1, 1);
    int best_direction = 0;
    int best_score = 0;
    for (int y = 1; y < map->height && y < SEARCHED_SIDE; y++) {
        for (int x = 1; x < map->width && x < SEARCHED_SIDE; x++) {
            for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
                const int score = view_score(map, x, y, direction);
                if (score > best_score) {
                    best = map_at(map, x, y);
                    best_direction = direction;
                    best_score = score;
                }
            }
        }
    }
    *best = "NESW"[best_direction];
}
