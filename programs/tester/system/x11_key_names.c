#include "tester/system/x11_key_names.h"

#include "internal/count_of.h"

#include <ctype.h>
#include <stdio.h>
#include <strings.h>

enum { LONGEST_KEY_NAME = 32 };

static const struct {
    const char *name;
    KeySym key;
} everyday_names[] = {
    {"enter", XK_Return},        {"esc", XK_Escape},     {"space", XK_space},
    {"shift", XK_Shift_L},       {"ctrl", XK_Control_L}, {"control", XK_Control_L},
    {"backspace", XK_BackSpace}, {"alt", XK_Alt_L},
};

KeySym x11_key_named(const char *name) {
    // The KeySym of an ASCII character is its code.
    if (isgraph((unsigned char)name[0]) && !name[1]) {
        return (KeySym)tolower((unsigned char)name[0]);
    }
    for (size_t i = 0; i < COUNT_OF(everyday_names); i++) {
        if (strcasecmp(name, everyday_names[i].name) == 0) {
            return everyday_names[i].key;
        }
    }
    const KeySym exact = XStringToKeysym(name);
    if (exact != NoSymbol) {
        return exact;
    }
    char capitalised[LONGEST_KEY_NAME];
    snprintf(capitalised, sizeof capitalised, "%s", name);
    for (char *c = capitalised; *c; c++) {
        *c = (char)(c == capitalised ? toupper((unsigned char)*c) : tolower((unsigned char)*c));
    }
    return XStringToKeysym(capitalised);
}
