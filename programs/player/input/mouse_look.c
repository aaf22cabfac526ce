#include "player/input/mouse_look.h"

enum {
    TURN_A_PIXEL = CUB_UNIT / 10,
    // In one tick. A frame drawn between two ticks takes the shorter way round.
    MAX_TURN = 170 * CUB_UNIT,
    MIN_PLACE = 32,
    ENOUGH_DOUBTS = 3,
};

void mouse_look_capture(mouse_look *m) {
    m->is_looking = true;
    m->absolute_motions = 0;
    m->follows = m->follows || SDL_SetRelativeMouseMode(SDL_TRUE) != 0;
}

void mouse_look_release(mouse_look *m) {
    SDL_SetRelativeMouseMode(SDL_FALSE);
    m->is_looking = false;
    m->turn = m->look = 0;
}

// Real motion just after a click is small. An absolute position is far from 0 on both axes at once.
static bool is_relative_motion(mouse_look *m, const SDL_MouseMotionEvent *motion) {
    m->is_trusted |= motion->xrel < MIN_PLACE || motion->yrel < MIN_PLACE;
    if (m->is_trusted || m->follows) {
        return true;
    }
    if (++m->absolute_motions == ENOUGH_DOUBTS) {
        m->follows = true;
        SDL_SetRelativeMouseMode(SDL_FALSE);
    }
    return false;
}

void mouse_look_move(mouse_look *m, const SDL_MouseMotionEvent *motion, double sensitivity) {
    if (!m->is_looking || (motion->xrel == 0 && motion->yrel == 0) ||
        !is_relative_motion(m, motion)) {
        return;
    }
    const int64_t step = SDL_lround(sensitivity * TURN_A_PIXEL);
    m->turn += motion->xrel * step;
    m->look -= motion->yrel * step;
}

void mouse_look_take(mouse_look *m, cub_input *input) {
    input->turn += (int32_t)SDL_clamp(m->turn, -MAX_TURN, MAX_TURN);
    input->look += (int32_t)SDL_clamp(m->look, -MAX_TURN, MAX_TURN);
    m->turn = m->look = 0;
}
