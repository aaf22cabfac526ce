// The statistics of a finished level: its enemies, items, secrets and time.
#pragma once

#include "ui/hud/hud_context.h"

enum { STAT_VALUE_BYTES = 32 };

// As minutes and seconds, such as 2:05, and with hours if there are any.
void level_stats_format_time(char text[STAT_VALUE_BYTES], uint64_t ticks);

// A small card about the level before, at the left and as near to `top` as is free, at the start of
// a level. It is left out if the frame has no room for it.
void level_stats_draw_card(const hud_context *ctx, int32_t top);

// The end of the game, in the middle of the frame, with the score. False if there is no room.
bool level_stats_draw_final(const hud_context *ctx);
