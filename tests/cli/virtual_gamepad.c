// Loaded into the program with LD_PRELOAD, this plugs in and works one of SDL's virtual gamepads.
// Whenever the program has run out of events, it obeys the next line of the file that
// CUB3D_GAMEPAD names, to which a test appends:
//
//     plug 0      unplug 0      leftx -32768      start 1
#include <SDL.h>
#include <dlfcn.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static FILE *orders;
static SDL_Joystick *joystick;
static int device;

static int attach(void) {
    return SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                     SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0);
}

// Before 2.24, SDL has no mapping for its own virtual gamepads.
static void add_mapping(void) {
    char mapping[512];
    device = attach();
    SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(device), mapping, sizeof mapping);
    SDL_JoystickDetachVirtual(device);
    SDL_strlcat(mapping,
                ",Virtual,a:b0,b:b1,x:b2,y:b3,back:b4,start:b6,leftstick:b7,leftshoulder:b9,"
                "rightshoulder:b10,dpup:b11,dpdown:b12,dpleft:b13,dpright:b14,leftx:a0,lefty:a1,"
                "rightx:a2,righty:a3,lefttrigger:+a4,righttrigger:+a5,",
                sizeof mapping);
    SDL_GameControllerAddMapping(mapping);
}

static void obey(const char *name, long value) {
    const SDL_GameControllerAxis axis = SDL_GameControllerGetAxisFromString(name);
    if (strcmp(name, "plug") == 0) {
        add_mapping();
        device = attach();
        joystick = SDL_JoystickOpen(device);
    } else if (strcmp(name, "unplug") == 0) {
        SDL_JoystickDetachVirtual(device);
        SDL_JoystickClose(joystick);
    } else if (axis != SDL_CONTROLLER_AXIS_INVALID) {
        SDL_JoystickSetVirtualAxis(joystick, axis, (Sint16)value);
    } else {
        SDL_JoystickSetVirtualButton(joystick, SDL_GameControllerGetButtonFromString(name),
                                     value != 0);
    }
}

static void obey_next_line(void) {
    const char *path = getenv("CUB3D_GAMEPAD");
    if (!path || (!orders && !(orders = fopen(path, "r")))) {
        abort();
    }
    char line[64];
    char *space = fgets(line, sizeof line, orders) ? strchr(line, ' ') : NULL;
    clearerr(orders);
    if (space) {
        *space = '\0';
        obey(line, strtol(space + 1, NULL, 10));
    }
}

int SDL_PollEvent(SDL_Event *event) {
    int (*next)(SDL_Event *);
    *(void **)&next = dlsym(RTLD_NEXT, "SDL_PollEvent");
    const int found = next(event);
    if (!found) {
        obey_next_line();
    }
    return found;
}
