#include "ui/hud/message_text.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/macros.h"
#include "ui/draw/door_key_color.h"
#include "ui/text/text_line.h"

enum { WARNING_COLOR = 0xFF8A70, SECRET_COLOR = 0xD2B0FF };

PRINTF_LIKE(2) static void append(message_text *m, const char *format, ...) {
    const size_t used = strlen(m->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(m->text + used, sizeof m->text - used, format, arguments);
    va_end(arguments);
}

// "skull_rod" becomes "skull rod".
static label with_spaces(label name) {
    for (char *c = name.letters; (c = strpbrk(c, "_-")) != NULL;) {
        *c = ' ';
    }
    return name;
}

static const char *separator(const message_text *m) {
    return m->text[0] ? ", " : "";
}

static void append_amount(message_text *m, uint32_t amount, const char *unit) {
    if (amount > 0) {
        append(m, "%s+%" PRIu32 " %s", separator(m), amount, unit);
    }
}

static void append_gains(message_text *m, const pickup *gained) {
    append(m, "%s", with_spaces(gained->weapon).letters);
    if (label_is_set(&gained->key)) {
        append(m, "%s%s key", separator(m), with_spaces(gained->key).letters);
    }
    append_amount(m, gained->health, "health");
    append_amount(m, gained->armour, "armour");
    append_amount(m, gained->ammo, "ammunition");
    append_amount(m, gained->score, gained->score == 1 ? "point" : "points");
    // Not toupper, which depends on the locale.
    if (m->text[0] >= 'a' && m->text[0] <= 'z') {
        m->text[0] += 'A' - 'a';
    }
}

// Why an item gave nothing. It names the first thing that the item offers, if there is one.
static void append_no_gain(message_text *m, const pickup *offered) {
    if (label_is_set(&offered->weapon)) {
        append(m, "You already have the %s", with_spaces(offered->weapon).letters);
    } else if (label_is_set(&offered->key)) {
        append(m, "You already have the %s key", with_spaces(offered->key).letters);
    } else if (offered->health > 0) {
        append(m, "Health is full");
    } else if (offered->armour > 0) {
        append(m, "Armour is full");
    } else if (offered->ammo > 0) {
        append(m, "Ammunition is full");
    } else if (offered->score > 0) {
        append(m, "Score is at its highest");
    }
}

message_text message_describe(const hud *h) {
    message_text m = {"", ACCENT_COLOR};
    switch (h->message) {
    case MESSAGE_TAKEN:
        append_gains(&m, &h->gained);
        if (!m.text[0]) {
            append_no_gain(&m, &h->message_tile->item.gives);
            m.color = DIM_TEXT_COLOR;
        }
        return m;
    case MESSAGE_LOCKED:
        append(&m, "You need the %s key", with_spaces(h->message_tile->door.key).letters);
        m.color = paint_lighten(door_key_color(&h->message_tile->door.key), 96);
        return m;
    case MESSAGE_SECRET:
        return (message_text){"You found a secret", SECRET_COLOR};
    case MESSAGE_NO_AMMO:
        return (message_text){"Out of ammunition", WARNING_COLOR};
    default:
        return (message_text){"", TEXT_COLOR};
    }
}
