// Combining marks: their shapes, and where they go on a letter.
#pragma once

#include "image/font/glyph.h"

// In the order of Unicode's combining classes. Marks of one position keep their order, and the
// order of other marks does not matter, so text that is canonically equivalent looks the same.
typedef enum mark_position {
    MARK_ATTACHED_BELOW,
    MARK_HORN,
    MARK_BELOW,
    MARK_ABOVE,
    MARK_IOTA_BELOW,
} mark_position;

typedef struct mark {
    int32_t code;
    mark_position position;
    const char *odd, *even; // rows of dots, for a letter of odd width and for any other
} mark;

// NULL if the font has no such mark.
const mark *mark_find(int32_t code);

// The marks of one letter, sorted by position.
typedef struct mark_list {
    const mark *items[GLYPH_MAX_MARKS];
    int32_t count;
} mark_list;

// False if the list is full.
bool mark_list_add(mark_list *list, const mark *m);

// The letter to draw under these marks: i and j lose their dots to a mark above.
int32_t marks_base(const mark_list *list, int32_t letter);

// Draws the marks on the glyph of `letter`.
void marks_draw(glyph *g, const mark_list *list, int32_t letter);
