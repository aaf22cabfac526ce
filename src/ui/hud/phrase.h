// A short line of text that is put together on the stack. The longest, the news of an item that
// gives the most of everything, has 112 bytes.
#pragma once

#include "base/span.h"
#include "cub3d.h"
#include "scene/label.h"

typedef struct phrase {
    char bytes[160];
    size_t length;
} phrase;

void phrase_add(phrase *p, const char *string);
void phrase_add_number(phrase *p, uint64_t number);

// As words: "skull_rod" is "skull rod", with a capital if it begins the phrase.
void phrase_add_label(phrase *p, const label *name);

// As minutes and seconds, such as 2:05, and with hours if there are any.
void phrase_add_time(phrase *p, uint64_t ticks);

static inline span phrase_span(const phrase *p) {
    return (span){p->bytes, p->length};
}
