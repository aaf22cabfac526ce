#include "ui/hud/story_pages.h"

#include "world/hud_state.h"

enum { PARAGRAPH_GAP = 6 };

// Takes a line, and returns how far below it the next one is.
static int32_t take_line(const paragraph *p, span *rest, span *taken) {
    *taken = paragraph_take_line(rest, p->max_width).text;
    const bool ends_paragraph = rest->length > 0 && rest->start[-1] == '\n';
    return paragraph_line_height(p, FONT_LINE) + (ends_paragraph ? PARAGRAPH_GAP : 0);
}

int32_t story_height(const paragraph *whole) {
    int32_t height = 0;
    for (span rest = whole->text, taken; rest.length > 0;) {
        height += take_line(whole, &rest, &taken);
    }
    return height;
}

// It ends with a paragraph, unless that would leave more than half of it empty.
static span take_page(const paragraph *whole, span *rest, int32_t height) {
    const char *start = rest->start;
    const int32_t line_height = paragraph_line_height(whole, FONT_LINE);
    span after_paragraph = {0};
    int32_t used = 0;
    do {
        span taken;
        const int32_t advance = take_line(whole, rest, &taken);
        used += advance;
        after_paragraph = advance > line_height && used >= height / 2 ? *rest : after_paragraph;
    } while (rest->length > 0 && used + line_height <= height);
    *rest = rest->length > 0 && after_paragraph.start ? after_paragraph : *rest;
    return span_between(start, rest->start);
}

story_page story_page_at(const paragraph *whole, int32_t height, uint32_t ticks) {
    story_page page = {.words = *whole};
    uint32_t cycle = 0;
    for (span rest = whole->text; rest.length > 0; page.of++) {
        cycle += reading_ticks(take_page(whole, &rest, height).length);
    }
    uint32_t left = ticks % MAX(cycle, 1);
    for (span rest = whole->text; rest.length > 0;) {
        page.words.text = take_page(whole, &rest, height);
        page.number++;
        if (left < reading_ticks(page.words.text.length)) {
            break;
        }
        left -= reading_ticks(page.words.text.length);
    }
    return page;
}

void story_draw(const clipped_canvas *target, int32_t middle, int32_t y, const paragraph *words,
                text_style style) {
    for (span rest = words->text, taken; rest.length > 0;) {
        const int32_t advance = take_line(words, &rest, &taken);
        text_line_draw(target, middle - text_line_width(taken, style.scale) / 2,
                       y + words->rise * style.scale, taken, style);
        y += advance * style.scale;
    }
}
