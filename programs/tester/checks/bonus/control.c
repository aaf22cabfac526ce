#include "tester/checks/bonus/control.h"

#include "tester/system/x11_key_names.h"
#include "tester/system/x11_pointer.h"

#include <string.h>

static unsigned button_named(const char *name) {
    return strcmp(name, "click") == 0 ? Button1 : strcmp(name, "right-click") == 0 ? Button3 : 0;
}

bool control_exists(const char *name) {
    return button_named(name) || x11_key_named(name) != NoSymbol;
}

void control_send(const trial *t, const char *name, bool down) {
    const x11_display *d = &t->suite->x11;
    const unsigned button = button_named(name);
    if (button) {
        const point middle = {(int)t->image.window_width / 2, (int)t->image.window_height / 2};
        x11_send_button(d, t->window, middle, button, down);
    } else {
        x11_send_key(d, t->window, x11_key_named(name), down ? KEY_EVENT_DOWN : KEY_EVENT_UP);
    }
}
