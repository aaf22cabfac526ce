// The values at which a slider stops. A settings file may give any other, within a wider range.
#pragma once

#include "settings/values.h"

// The stops are numbered from 0 to this.
int32_t slider_last_stop(setting_id which);
fixed slider_value(setting_id which, int32_t stop);

// The first stop at or above `value`, or else the last.
int32_t slider_stop_of(setting_id which, fixed value);

// The value of the next stop up (1) or down (-1), or `value` if there is none.
fixed slider_step(setting_id which, fixed value, int direction);
