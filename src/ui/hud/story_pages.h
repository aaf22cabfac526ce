// A long text in pages that turn by themselves, each after time enough to read it. After the last
// comes the first again. Sizes are in dots.
#pragma once

#include "ui/text/paragraph.h"

typedef struct story_page {
    paragraph words;
    int32_t number, of; // from 1
} story_page;

// With a gap between paragraphs.
int32_t story_height(const paragraph *whole);

// The page that shows after `ticks`. It has at least one line, even if that is above `height`.
story_page story_page_at(const paragraph *whole, int32_t height, uint32_t ticks);

// Each line is centred on the pixel `middle`.
void story_draw(const clipped_canvas *target, int32_t middle, int32_t y, const paragraph *words,
                text_style style);
