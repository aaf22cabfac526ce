#include "menu/model/sliders.h"

#include "base/macros.h"

enum { STEP = 5, LEAST_FOV = 50, MOST_FOV = 120, MOST_VOLUME = 100 };

// In hundredths. They grow roughly by a ratio, since that is how a change of speed is felt.
static const int16_t sensitivities[] = {10,  15,  20,  25,  30,  40,  50,  60,  70,  80,  90,  100,
                                        110, 125, 150, 175, 200, 250, 300, 400, 500, 700, 1000};

int32_t slider_last_stop(setting_id which) {
    return which == SETTING_SENSITIVITY ? (int32_t)COUNT_OF(sensitivities) - 1
           : which == SETTING_FOV       ? (MOST_FOV - LEAST_FOV) / STEP
                                        : MOST_VOLUME / STEP;
}

fixed slider_value(setting_id which, int32_t stop) {
    if (which == SETTING_SENSITIVITY) {
        return (fixed)sensitivities[stop] * SETTING_ONE / 100;
    }
    return (fixed)((which == SETTING_FOV ? LEAST_FOV : 0) + stop * STEP) * SETTING_ONE;
}

int32_t slider_stop_of(setting_id which, fixed value) {
    int32_t stop = 0;
    while (stop < slider_last_stop(which) && slider_value(which, stop) < value) {
        stop++;
    }
    return stop;
}

fixed slider_step(setting_id which, fixed value, int direction) {
    const int32_t last = slider_last_stop(which);
    for (int32_t i = 0; i <= last; i++) {
        const fixed at = slider_value(which, direction > 0 ? i : last - i);
        if ((at - value) * direction > 0) {
            return at;
        }
    }
    return value;
}
