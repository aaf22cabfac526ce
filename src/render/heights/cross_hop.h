// Mirrors and portals, where a wedge goes on in a new leg. Its window must have only rows that are
// above the floor before the edge and below the wall's top.
#pragma once

#include "render/heights/edge_faces.h"

void cross_mirror(const crossing *k, const next_cell *n);

// The edge must be the portal's open side.
void cross_portal(const crossing *k, const next_cell *n, const portal *entry);
