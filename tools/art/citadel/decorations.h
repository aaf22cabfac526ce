// Small details that walls, floors, doors and props have in common.
#ifndef ART_CITADEL_DECORATIONS_H
#define ART_CITADEL_DECORATIONS_H

#include "shaded_shapes.h"

#include <stdint.h>

/// An oak board, whose grain runs along its longer side.
void decoration_board(canvas *c, uint32_t seed, rect area, float tone, float height);

/// A strip of beaten metal, with a rivet every `pitch` texels along it.
void decoration_strap(canvas *c, shading metal, rect area, int pitch);

void decoration_stud(canvas *c, shading metal, point center, float radius);

/// The citadel's emblem: a faceted star of eight points.
void decoration_star(canvas *c, shading f, point center, float radius);

/// `radius` is that of the cranium.
void decoration_skull(canvas *c, shading f, point center, float radius);

/// A long bone, knuckled at both ends.
void decoration_bone(canvas *c, shading f, point from, point to);

/// Flat paint along a circle or a line, `width` texels wide.
void decoration_circle(canvas *c, texel paint, point center, float radius, float width);
void decoration_line(canvas *c, texel paint, point from, point to, float width);

#endif
