// Small things that turn up on walls, floors, doors and props alike.
#ifndef ART_CITADEL_FITTINGS_H
#define ART_CITADEL_FITTINGS_H

#include "form.h"

#include <stdint.h>

/// An oak board, whose grain runs along its longer side.
void fitting_board(canvas *c, uint32_t seed, rect area, float tone, float height);

/// A strip of beaten metal, with a rivet every `pitch` texels along it.
void fitting_strap(canvas *c, finish metal, rect area, int pitch);

void fitting_stud(canvas *c, finish metal, point center, float radius);

/// The citadel's device: a faceted star of eight points.
void fitting_star(canvas *c, finish f, point center, float radius);

/// `radius` is that of the cranium.
void fitting_skull(canvas *c, finish f, point center, float radius);

/// A long bone, knuckled at both ends.
void fitting_bone(canvas *c, finish f, point from, point to);

/// Flat paint along a circle or a line, `width` texels wide.
void fitting_circle(canvas *c, texel paint, point center, float radius, float width);
void fitting_line(canvas *c, texel paint, point from, point to, float width);

#endif
