// The marked textures, and how to know their colours again in a window.
//
//     +-----------+    The upper half says which of the four textures this is, and which way is up.
//     |   side    |    The stripes say which way is right. Their order is the same wherever a face
//     +---+---+---+    begins, so it does not matter where in its cell the player stands.
//     | 1 | 2 | 3 |
//     +---+---+---+    Each mark has a hue of its own, which shading and grey fog leave unchanged.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// The sides are in the order of the compass, so that a side times 90 is a heading.
typedef enum mark {
    MARK_NORTH,
    MARK_EAST,
    MARK_SOUTH,
    MARK_WEST,
    MARK_STRIPE_1,
    MARK_STRIPE_2,
    MARK_STRIPE_3,
    MARK_FLOOR,
    MARK_CEILING,
    MARK_NONE,
} mark;

enum { SIDES = 4, STRIPES = 3 };

// MARK_FLOOR and MARK_CEILING, as a scene gives them.
#define FLOOR_VALUE "85,120,50"
#define CEILING_VALUE "80,60,180"

extern const uint32_t mark_colors[MARK_NONE];
extern const char *const side_names[SIDES];    // "north"
extern const char *const side_elements[SIDES]; // "NO"

mark mark_of(uint32_t color);
mark mark_at(mark side, uint32_t x, uint32_t y, uint32_t width, uint32_t height);

static inline bool mark_is_side(mark m) {
    return m <= MARK_WEST;
}

static inline bool mark_is_stripe(mark m) {
    return m >= MARK_STRIPE_1 && m <= MARK_STRIPE_3;
}
