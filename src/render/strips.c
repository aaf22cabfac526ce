#include "render/strips.h"

void strips_finish(strip_group *g) {
    int32_t any_top = INT32_MAX;
    int32_t any_bottom = 0;
    int32_t all_top = 0;
    int32_t all_bottom = INT32_MAX;
    uint32_t pace = 0;
    for (int i = 0; i < GROUP_COLUMNS; i++) {
        any_top = MIN(any_top, g->top[i]);
        any_bottom = MAX(any_bottom, g->bottom[i]);
        all_top = MAX(all_top, g->top[i]);
        all_bottom = MIN(all_bottom, g->bottom[i]);
        const uint32_t shift = g->shift[i] - PACE_SHIFT;
        const uint32_t texels = (g->step[i] + (1U << shift) - 1) >> shift;
        pace = MAX(pace, texels);
    }
    g->any_top = any_top;
    g->any_bottom = any_bottom;
    g->all_top = all_top;
    g->all_bottom = all_bottom;
    g->pace = pace;
}
