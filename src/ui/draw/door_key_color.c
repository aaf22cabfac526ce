#include "ui/draw/door_key_color.h"

#include "image/x11_colors.h"
#include "ui/draw/paint.h"

enum { BRASS = 0xD0B070, LIGHTEN_WEIGHT = 64 };

uint32_t door_key_color(const label *name) {
    uint32_t color;
    const span end = span_find((span){name->letters, sizeof name->letters}, '\0');
    return x11_color(span_between(name->letters, end.start), &color)
               ? paint_lighten(color, LIGHTEN_WEIGHT)
               : BRASS;
}
