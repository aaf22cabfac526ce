#include "ui/hud/phrase.h"

static void add_char(phrase *p, int c) {
    if (p->length < sizeof p->bytes) {
        p->bytes[p->length++] = (char)c;
    }
}

void phrase_add(phrase *p, const char *string) {
    for (; *string; string++) {
        add_char(p, *string);
    }
}

void phrase_add_number(phrase *p, uint64_t number) {
    uint64_t unit = 1;
    while (number / unit >= 10) {
        unit *= 10;
    }
    for (; unit > 0; unit /= 10) {
        add_char(p, '0' + (int)(number / unit % 10));
    }
}

void phrase_add_label(phrase *p, const label *name) {
    for (size_t i = 0; i < sizeof name->letters && name->letters[i]; i++) {
        const char c = name->letters[i];
        const bool wants_capital = p->length == 0 && c >= 'a' && c <= 'z';
        add_char(p, wants_capital ? c - 'a' + 'A' : c == '_' || c == '-' ? ' ' : c);
    }
}

static void add_sixtieths(phrase *p, uint64_t count) {
    phrase_add(p, count % 60 < 10 ? ":0" : ":");
    phrase_add_number(p, count % 60);
}

void phrase_add_time(phrase *p, uint64_t ticks) {
    const uint64_t seconds = ticks / CUB_TICKS_PER_SECOND;
    const uint64_t minutes = seconds / 60;
    phrase_add_number(p, minutes < 60 ? minutes : minutes / 60);
    if (minutes >= 60) {
        add_sixtieths(p, minutes);
    }
    add_sixtieths(p, seconds);
}
