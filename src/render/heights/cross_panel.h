// Doors and windows. A panel that is shut and opaque is drawn as a wall is. Any other is blended.
#pragma once

#include "render/heights/edge_faces.h"

// Takes the panel as it is while shut, and shows it where it is now.
void show_panel(const crossing *k, const next_cell *n, vertical_face f);

// For the edge across the middle of a cell: the panel, and the wall above it.
void cross_panel(const crossing *k, const next_cell *n);
