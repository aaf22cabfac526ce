// One statistic in a row: an icon, a name and a value.
#pragma once

#include "ui/hud/hud_context.h"
#include "ui/hud/icons.h"

enum { STAT_VALUE_BYTES = 32 };
// In dots.
enum { STAT_ROW_HEIGHT = ICON_SIDE + 1, STAT_RULE_HEIGHT = 5 };

typedef struct stat_row {
    icon icon;
    uint32_t color; // of the value
    const char *name;
    char value[STAT_VALUE_BYTES];
} stat_row;

// As 3/7, in green if all were found.
stat_row stat_row_of_count(icon which, const char *name, tally_count got);
stat_row stat_row_of_number(icon which, const char *name, uint32_t number);

// In dots: the least that holds it.
int32_t stat_row_width(const stat_row *row);

// The value is at the right of `area`, whose height is not used.
void stat_row_draw(const clipped_canvas *target, rect area, int32_t dot, const stat_row *row);

// A faint line across the top of `area`, in a space of STAT_RULE_HEIGHT.
void stat_rule_draw(const clipped_canvas *target, rect area, int32_t dot);
