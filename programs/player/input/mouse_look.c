#include "player/input/mouse_look.h"

enum {
    TURN_A_PIXEL = CUB_UNIT / 10,
    // In one tick. A frame drawn between two ticks takes the shorter way round.
    MOST_TURN = 170 * CUB_UNIT,
    LEAST_PLACE = 32,
    ENOUGH_DOUBTS = 3,
};

void pointer_capture(pointer *p) {
    p->is_looking = true;
    p->doubts = 0;
    p->options.follows = p->options.follows || SDL_SetRelativeMouseMode(SDL_TRUE) != 0;
}

void pointer_release(pointer *p) {
    SDL_SetRelativeMouseMode(SDL_FALSE);
    p->is_looking = false;
    p->turn = p->look = 0;
}

// A hand that has just clicked starts slowly, whereas a place is far from 0 on both axes at once.
static bool is_believed(pointer *p, const SDL_MouseMotionEvent *motion) {
    p->is_trusted |= motion->xrel < LEAST_PLACE || motion->yrel < LEAST_PLACE;
    if (p->is_trusted || p->options.follows) {
        return true;
    }
    if (++p->doubts == ENOUGH_DOUBTS) {
        p->options.follows = true;
        SDL_SetRelativeMouseMode(SDL_FALSE);
    }
    return false;
}

void pointer_move(pointer *p, const SDL_MouseMotionEvent *motion) {
    if (!p->is_looking || (motion->xrel == 0 && motion->yrel == 0) || !is_believed(p, motion)) {
        return;
    }
    const double sensitivity = p->options.sensitivity > 0 ? p->options.sensitivity : 1;
    const int64_t step = SDL_lround(sensitivity * TURN_A_PIXEL);
    p->turn += motion->xrel * step;
    p->look -= motion->yrel * step;
}

void pointer_take(pointer *p, cub_input *input) {
    input->turn += (int32_t)SDL_clamp(p->turn, -MOST_TURN, MOST_TURN);
    input->look += (int32_t)SDL_clamp(p->look, -MOST_TURN, MOST_TURN);
    p->turn = p->look = 0;
}
