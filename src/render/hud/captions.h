// The HUD's sentences.
#pragma once

#include "render/hud/visor.h"

// How long a level's title stays, and how long anything takes to fade.
enum { OPENING_TICKS = 6 * CUB_TICKS_PER_SECOND, FADE_TICKS = 24 };

// The number, title and hint of a level that has just begun. Returns the y beneath them.
int32_t captions_draw_level(const visor *s);

// What was just taken or found, or is missing.
void captions_draw_news(const visor *s);

void captions_draw_death(const visor *s);
