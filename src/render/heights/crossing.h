// What a wedge shows at each kind of edge, and where it goes from there.
#pragma once

#include "render/heights/edge_cast.h"
#include "render/heights/tracer.h"

// All the wedge's columns must meet the edge. Pushes the wedges that go on, and spoils `w`.
void crossing_run(tracer *t, wedge *w, const edge *e);

// For a wedge that will meet no other edge.
void crossing_leave(tracer *t, const wedge *w);
