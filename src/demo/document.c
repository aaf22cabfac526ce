#include "demo/document.h"

#include "demo/demo.h"
#include "demo/statement.h"
#include "format/document/tokens.h"

// It takes what quote_read would, but does not judge it.
static place take_path(place *rest) {
    span_take_blanks(&rest->at);
    const char *start = rest->at.start;
    if (span_take_char(&rest->at, '"')) {
        span_take_field(&rest->at, '"');
    } else {
        while (statement_take_word(rest).at.length > 0) {
        }
    }
    return place_at(*rest, span_between(start, rest->at.start));
}

static void annotate_input(loader *l, place word) {
    span amount = word.at;
    const span name = span_take_field(&amount, '=');
    for (size_t i = 0; input_word_at(i); i++) {
        if (span_equals(name, input_word_at(i)->name)) {
            annotate_token(l, place_at(word, name), CUB_TOKEN_PROPERTY);
            annotate_token(l, place_at(word, amount), CUB_TOKEN_NUMBER);
        }
    }
}

static void annotate_line(loader *l, place rest) {
    const keyword k = statement_keyword(rest);
    const place first = statement_take_word(&rest);
    uint32_t ticks;
    const bool is_count = span_to_u32(first.at, &ticks);
    if (is_count) {
        annotate_token(l, first, CUB_TOKEN_NUMBER);
    } else if (k < KEYWORD_COUNT || span_equals(first.at, DEMO_SIGNATURE)) {
        annotate_token(l, first, CUB_TOKEN_IDENTIFIER);
        if (k == KEYWORD_SCENE || k == KEYWORD_FROM || k == KEYWORD_LEGEND) {
            annotate_token(l, take_path(&rest), CUB_TOKEN_PATH);
        } else if (k != KEYWORD_GUESS) {
            annotate_token(l, statement_take_word(&rest),
                           k <= KEYWORD_DIFFICULTY ? CUB_TOKEN_KEYWORD : CUB_TOKEN_NUMBER);
        }
    }
    for (place word; (word = statement_take_word(&rest)).at.length > 0;) {
        if (is_count) {
            annotate_input(l, word);
        }
    }
    annotate_token(l, place_at(rest, span_trim(rest.at)), CUB_TOKEN_COMMENT);
}

void demo_read_document(loader *l, const char *path, const cub_scene_options *options) {
    cub_demo demo = {.header = {l->scratch, l->file_contents,
                                .source = {.path = path, .text = span_of("")},
                                .options = *options}};
    demo_load(&demo, &l->diag);
    l->file_contents = demo.header.contents;
    l->source = demo.header.source;
    // Loading stops at some faults. Highlighting must not, so it has a pass of its own.
    lines cursor = lines_of(l->source.text);
    for (line each; lines_next(&cursor, &each);) {
        annotate_line(l, (place){&l->source, each, each.text});
    }
}

const char *demo_path_at(loader *l, place words) {
    return header_read_path(&(header){l->scratch, .source = *words.source}, l, words);
}
