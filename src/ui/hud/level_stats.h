// The statistics of a level: its enemies, items, secrets and time.
#pragma once

#include "ui/hud/stat_rows.h"

enum { LEVEL_STAT_ROWS = 4 };

// As minutes and seconds, such as 2:05, and with hours if there are any.
void level_stats_format_time(char text[STAT_VALUE_BYTES], uint64_t ticks);

void level_stats_rows(const tally *t, stat_row rows[LEVEL_STAT_ROWS]);

// A small card about the level before, at the left and as near to `top` as is free, at the start of
// a level. It is left out if the frame has no room for it.
void level_stats_draw_card(const hud_context *ctx, int32_t top);
