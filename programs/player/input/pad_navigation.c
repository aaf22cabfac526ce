#include "player/input/pad_navigation.h"

#include "common/stopwatch.h"

// A stick lets go nearer the middle than it takes hold, so that a trembling thumb presses once.
enum {
    PUSH_POINT = SDL_JOYSTICK_AXIS_MAX * 6 / 10,
    RELEASE_POINT = SDL_JOYSTICK_AXIS_MAX * 4 / 10
};
enum {
    REPEAT_DELAY = 400 * NANOSECONDS_PER_MILLISECOND,
    REPEAT_PERIOD = 90 * NANOSECONDS_PER_MILLISECOND,
};

static cub_control direction_of(int x, int y, cub_control before) {
    const int travel[] = {-y, y, -x, x}; // from CUB_PAD_UP on
    if (before && travel[before - CUB_PAD_UP] >= RELEASE_POINT) {
        return before;
    }
    size_t most = 0;
    for (size_t i = 1; i < SDL_arraysize(travel); i++) {
        most = travel[i] > travel[most] ? i : most;
    }
    return travel[most] >= PUSH_POINT ? (cub_control)(CUB_PAD_UP + most) : CUB_NO_CONTROL;
}

static void hold(pad_navigation *n, cub_control direction, uint64_t now) {
    n->held = direction;
    n->repeat_time = now + REPEAT_DELAY;
}

static cub_control move_stick(pad_navigation *n, const SDL_ControllerAxisEvent *motion,
                              uint64_t now) {
    n->axes[motion->axis] = motion->value;
    const size_t stick = motion->axis / 2;
    const cub_control direction =
        direction_of(n->axes[2 * stick], n->axes[2 * stick + 1], n->sticks[stick]);
    if (direction == n->sticks[stick]) {
        return CUB_NO_CONTROL;
    }
    n->sticks[stick] = direction;
    hold(n, direction, now);
    return direction;
}

cub_control pad_navigation_follow(pad_navigation *n, const SDL_Event *event, control_event press,
                                  uint64_t now) {
    if (event->type == SDL_CONTROLLERAXISMOTION && event->caxis.axis < SDL_arraysize(n->axes)) {
        return move_stick(n, &event->caxis, now);
    }
    const bool is_direction = press.control >= CUB_PAD_UP && press.control <= CUB_PAD_RIGHT;
    if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        *n = (pad_navigation){0};
    } else if (press.control && (press.is_down || press.control == n->held)) {
        hold(n, is_direction && press.is_down ? press.control : CUB_NO_CONTROL, now);
    }
    return CUB_NO_CONTROL;
}

cub_control pad_navigation_repeat(pad_navigation *n, uint64_t now) {
    if (!n->held || now < n->repeat_time) {
        return CUB_NO_CONTROL;
    }
    n->repeat_time = now + REPEAT_PERIOD;
    return n->held;
}
