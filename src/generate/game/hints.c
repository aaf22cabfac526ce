#include "generate/game/hints.h"

// The most useful come first.
static const struct {
    char tile;
    const char *words;
} hints[] = {
    {MARK_CROSSBOW, "There is a crossbow beyond the first door. Until then, trust your sword."},
    {MARK_PORTAL, "What you see behind bars, you can reach through the amber arch."},
    {MARK_TELEPORTER, "What you see behind bars, you can reach from the violet circle."},
    {MARK_LAVA, "The lava burns, but it is shallow. If you fall in, walk out at once."},
    {MARK_CANNON, "A hand cannon lies ahead. It is at its best at close range."},
    {MARK_EYE, "When an eye begins to glow, put stone between you and it."},
    {MARK_LEVER, "Somewhere a lever raises the gate that bars the way on."},
    {MARK_GALE, "A gust does little harm, unless you are standing on a bridge."},
    {MARK_SECRET, "One wall here is not like the others. Try it as you would a door."},
    {MARK_LIFT, "Stand on a lift to ride it. If it is away, use it from its edge."},
    {MARK_CULTIST, "A cultist's fire is slow. Step aside, and take the quiver that he drops."},
    {MARK_SHORTCUT, "One gate opens only from behind. It will shorten your way back."},
    {MARK_GARGOYLE, "Gargoyles are quick but frail. One blow of the sword saves a bolt."},
    {MARK_RED_DOOR, "The way on is behind a red door. Find its key."},
    {MARK_BLUE_DOOR, "Someone here guards the key to the blue door."},
    {MARK_GOLD_DOOR, "The gold door has a key, and the key has a guard."},
    {MARK_GUARD, "Step back when a guard raises his sword, and then strike."},
};

static_assert(COUNT_OF(hints) <= 32, "each has a bit");

static bool has_tile(const level_map *map, char tile) {
    for (int y = 0; y < CUB_GAME_MAX_SIDE; y++) {
        for (int x = 0; x < CUB_GAME_MAX_SIDE; x++) {
            if (map->cells[y][x].tile == tile) {
                return true;
            }
        }
    }
    return false;
}

const char *hint_choose(const level_map *map, uint32_t *given) {
    for (size_t i = 0; i < COUNT_OF(hints); i++) {
        if (!(*given >> i & 1) && has_tile(map, hints[i].tile)) {
            *given |= UINT32_C(1) << i;
            return hints[i].words;
        }
    }
    return "A shot is heard round corners, but the sword is silent.";
}
