#include "player/input/gamepad.h"

enum {
    // At full tilt, in one tick.
    TURN_STEP = 210 * CUB_UNIT / CUB_TICKS_PER_SECOND,
    LOOK_STEP = 90 * CUB_UNIT / CUB_TICKS_PER_SECOND,
};

// A worn stick neither comes back to the middle nor reaches the rim.
#define DEAD_ZONE 0.2
#define FULL_TILT 0.95

_Static_assert((int)SDL_CONTROLLER_BUTTON_DPAD_RIGHT == CUB_PAD_RIGHT - CUB_PAD_A,
               "SDL has a gamepad's buttons in our order");

void gamepad_start(void) {
    // SDL announces those that are there already as if they had just been plugged in.
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

// NULL for a joystick that is no gamepad, or is not open yet.
static SDL_GameController *pad_at(int index) {
    return SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
}

bool gamepad_plug(const SDL_Event *event) {
    // `which` is an index in the one event, and an instance in the other.
    if (event->type == SDL_CONTROLLERDEVICEADDED && !pad_at(event->cdevice.which)) {
        SDL_GameControllerOpen(event->cdevice.which);
        return true;
    }
    if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        return true;
    }
    return false;
}

bool gamepad_is_present(void) {
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        if (pad_at(i)) {
            return true;
        }
    }
    return false;
}

static bool is_held_on(SDL_GameController *pad, cub_control control) {
    if (control < CUB_PAD_LEFT_TRIGGER) {
        return SDL_GameControllerGetButton(pad, control - CUB_PAD_A);
    }
    const SDL_GameControllerAxis trigger = control == CUB_PAD_LEFT_TRIGGER
                                               ? SDL_CONTROLLER_AXIS_TRIGGERLEFT
                                               : SDL_CONTROLLER_AXIS_TRIGGERRIGHT;
    return SDL_GameControllerGetAxis(pad, trigger) >= GAMEPAD_TRIGGER_POINT;
}

bool gamepad_is_held(cub_control control) {
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        SDL_GameController *pad = pad_at(i);
        if (pad && is_held_on(pad, control)) {
            return true;
        }
    }
    return false;
}

typedef struct tilt {
    double right, up;
} tilt;

// The dead zone is round, so that it bends no direction. Past it the response starts gently, for
// aiming, and steepens to 1 at the rim.
static tilt read_stick(SDL_GameController *pad, SDL_GameControllerAxis across,
                       SDL_GameControllerAxis down) {
    const double x = SDL_GameControllerGetAxis(pad, across) / (double)SDL_JOYSTICK_AXIS_MAX;
    const double y = SDL_GameControllerGetAxis(pad, down) / (double)SDL_JOYSTICK_AXIS_MAX;
    const double length = SDL_sqrt(x * x + y * y);
    if (length <= DEAD_ZONE) {
        return (tilt){0};
    }
    const double travel = SDL_min((length - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE), 1);
    const double response = travel * (1 + 3 * travel) / 4;
    return (tilt){x / length * response, -y / length * response};
}

static void push(int32_t *sum, double share, int32_t most) {
    const int32_t total = *sum + (int32_t)SDL_lround(share * most);
    *sum = SDL_clamp(total, -most, most);
}

static void read_pad(SDL_GameController *pad, cub_input *input) {
    const tilt walk = read_stick(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY);
    const tilt aim = read_stick(pad, SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY);
    push(&input->advance, walk.up, CUB_UNIT);
    push(&input->sidestep, walk.right, CUB_UNIT);
    push(&input->turn, aim.right, TURN_STEP);
    push(&input->look, aim.up, LOOK_STEP);
}

cub_input gamepad_read_sticks(void) {
    cub_input input = {0};
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        SDL_GameController *pad = pad_at(i);
        if (pad) {
            read_pad(pad, &input);
        }
    }
    return input;
}
