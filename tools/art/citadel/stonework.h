// Masonry that several walls have in common: rows of blocks, cracks and arched openings.
#ifndef ART_CITADEL_STONEWORK_H
#define ART_CITADEL_STONEWORK_H

#include "masonry.h"

/// Smooth stone of one material, whose face stands at `height`.
stone_style stonework_dressed(ramp material, float tone, float height);

/// Beds `rows` courses like `first` in mortar, each shifted half a block from the last.
void stonework_bond(canvas *c, stone_style style, uint32_t seed, rect first, int rows,
                    float jitter);

/// A crack through the middle of a wall: the sign of a secret door, for those who look.
void stonework_crack(canvas *c, uint32_t seed);

/// An arched opening.
typedef struct {
    point center; ///< Between the two places where the curve meets the jambs.
    float half_width;
    float foot;
    float peak; ///< 0 for a round head. The more, the sharper its point.
} bay;

float bay_inset(bay b, int x, int y);
void bay_fill(canvas *c, bay b, texel value);

/// Rings the bay with wedges and jambs that are `depth` texels deep.
void bay_surround(canvas *c, bay b, stone_style style, uint32_t seed, float depth);

#endif
