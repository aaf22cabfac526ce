// The materials that all the models share.
#ifndef ART_MODELS_SURFACES_H
#define ART_MODELS_SURFACES_H

#include "models/rasterizer.h"

#define STEEL ((surface){RAMP_IRON, 11.5f, 1, 1})
#define BRIGHT_STEEL ((surface){RAMP_IRON, 12.5f, 0.7f, 0.4f})
#define BLACK_IRON ((surface){RAMP_IRON, 7, 1.2f, 1})
#define MAIL ((surface){RAMP_IRON, 4.5f, 0.3f, 2.5f})
#define GOLD ((surface){RAMP_BRASS, 10.5f, 0.9f, 0.3f})
#define WOOD ((surface){RAMP_OAK, 8, 0.15f, 1.8f})
#define LEATHER ((surface){RAMP_OAK, 6, 0.25f, 1})
#define BONE ((surface){RAMP_BONE, 12, 0.2f, 0.6f})
#define RUBY ((surface){RAMP_CRIMSON, 10, 1, 0})
#define HOLLOW ((surface){RAMP_BASALT, -4, 0, 0})
#define EMBER ((surface){RAMP_FIRE, 12, 0, 0})
#define SPIRIT ((surface){RAMP_AETHER, 11.5f, 0, 0})

#endif
