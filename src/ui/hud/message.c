#include "ui/hud/message.h"

#include "ui/overlay/key_color.h"
#include "ui/overlay/lettering.h"

enum { WARNING_COLOR = 0xFF8A70, SECRET_COLOR = 0xD2B0FF };

static void add_amount(phrase *p, uint32_t amount, const char *of) {
    if (amount > 0) {
        phrase_add(p, p->length > 0 ? ", +" : "+");
        phrase_add_number(p, amount);
        phrase_add(p, of);
    }
}

static void add_gains(phrase *p, const pickup *g) {
    phrase_add_label(p, &g->weapon);
    if (g->key.letters[0]) {
        phrase_add(p, p->length > 0 ? ", " : "");
        phrase_add_label(p, &g->key);
        phrase_add(p, " key");
    }
    add_amount(p, g->health, " health");
    add_amount(p, g->armour, " armour");
    add_amount(p, g->ammo, " ammunition");
    add_amount(p, g->score, g->score == 1 ? " point" : " points");
}

// Why an item gave nothing. It names the first thing that the item offers, if there is one.
static void add_no_gain(phrase *p, const pickup *offered) {
    const bool is_weapon = offered->weapon.letters[0];
    if (is_weapon || offered->key.letters[0]) {
        phrase_add(p, "You already have the ");
        phrase_add_label(p, is_weapon ? &offered->weapon : &offered->key);
        phrase_add(p, is_weapon ? "" : " key");
    } else if (offered->health > 0) {
        phrase_add(p, "Health is full");
    } else if (offered->armour > 0) {
        phrase_add(p, "Armour is full");
    } else if (offered->ammo > 0) {
        phrase_add(p, "Ammunition is full");
    } else if (offered->score > 0) {
        phrase_add(p, "Score is at its highest");
    }
}

uint32_t message_describe(phrase *p, const hud *h) {
    switch (h->message) {
    case MESSAGE_TAKEN:
        add_gains(p, &h->gained);
        if (p->length > 0) {
            return INK_ACCENT;
        }
        add_no_gain(p, &h->message_tile->item.gives);
        return INK_QUIET;
    case MESSAGE_LOCKED:
        phrase_add(p, "You need the ");
        phrase_add_label(p, &h->message_tile->door.key);
        phrase_add(p, " key");
        return paint_paler(key_color(&h->message_tile->door.key), 96);
    case MESSAGE_SECRET:
        phrase_add(p, "You found a secret");
        return SECRET_COLOR;
    case MESSAGE_NO_AMMO:
        phrase_add(p, "Out of ammunition");
        return WARNING_COLOR;
    default:
        return INK_PLAIN;
    }
}
