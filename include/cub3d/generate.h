// Scenes that are made up from a seed.
#ifndef CUB3D_GENERATE_H
#define CUB3D_GENERATE_H

#include "core.h"

#endif
