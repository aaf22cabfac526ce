// The words for what has just happened to the player.
#pragma once

#include "render/hud/phrase.h"
#include "scene/hud.h"

// Returns the colour to say it in.
uint32_t news_describe(phrase *p, const hud *h);
