// TILE: the element that gives a map character a meaning.
#pragma once

#include "scene/read/loader.h"

void tiles_read(loader *l, place value);
