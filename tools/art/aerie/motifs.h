// What the Aerie's walls, floors and sprites have in common.
#ifndef ART_AERIE_MOTIFS_H
#define ART_AERIE_MOTIFS_H

#include "shaded_shapes.h"

#include <stdint.h>

/// With this seed the blocks continue those of wall_limestone.png.
enum { MOTIF_LIMESTONE_SEED = 401 };

/// Large pale blocks that tile both ways.
void motif_limestone(canvas *c, uint32_t seed);

/// Fills `area` with rows of teal tiles like fish scales, which tile both ways.
void motif_scales(canvas *c, uint32_t seed, rect area, float height);

/// A frame of riveted metal, `width` texels wide, just inside `area`.
void motif_frame(canvas *c, shading metal, rect area, int width);

/// Gilt writing that spells nothing, so it suits any words. Paint it after light_bake.
void motif_script(canvas *c, uint32_t seed, rect area);

/// The Aerie's emblem: three curls of wind round a boss.
void motif_whirl(canvas *c, shading f, point center, float radius);

#endif
