// The materials that the whole cast shares.
#ifndef ART_CAST_SKINS_H
#define ART_CAST_SKINS_H

#include "cast/stage.h"

#define STEEL ((skin){RAMP_IRON, 11.5f, 1, 1})
#define BRIGHT_STEEL ((skin){RAMP_IRON, 12.5f, 0.7f, 0.4f})
#define BLACK_IRON ((skin){RAMP_IRON, 7, 1.2f, 1})
#define MAIL ((skin){RAMP_IRON, 4.5f, 0.3f, 2.5f})
#define GOLD ((skin){RAMP_BRASS, 10.5f, 0.9f, 0.3f})
#define WOOD ((skin){RAMP_OAK, 8, 0.15f, 1.8f})
#define LEATHER ((skin){RAMP_OAK, 6, 0.25f, 1})
#define BONE ((skin){RAMP_BONE, 12, 0.2f, 0.6f})
#define RUBY ((skin){RAMP_CRIMSON, 10, 1, 0})
#define HOLLOW ((skin){RAMP_BASALT, -4, 0, 0})
#define EMBER ((skin){RAMP_FIRE, 12, 0, 0})
#define SPIRIT ((skin){RAMP_AETHER, 11.5f, 0, 0})

#endif
