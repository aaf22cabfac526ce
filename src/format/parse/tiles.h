// TILE: the element that gives a map character a meaning.
#pragma once

#include "format/loader.h"

void tiles_read(loader *l, place value);
