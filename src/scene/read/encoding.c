#include "scene/read/encoding.h"

#include "image/decoder.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

// The place of one byte, which may be the first of a line's end.
static place place_of(const source *s, span byte) {
    lines cursor = lines_of(s->text);
    line each = {0};
    while (lines_next(&cursor, &each) && span_end(each.text) < byte.start) {
    }
    return (place){s, each, {byte.start, byte.start < span_end(each.text)}};
}

// Either it has that encoding's mark, or its first two characters are each paired with a NUL.
static bool looks_like_utf16(span bytes) {
    const char *b = bytes.start;
    return span_starts_with(bytes, "\xFF\xFE") || span_starts_with(bytes, "\xFE\xFF") ||
           (bytes.length >= 4 && !b[0] == !b[2] && !b[1] == !b[3] && !b[0] != !b[1]);
}

static void reject_binary(diag *d, const source *s, span nul) {
    const char *format = decoder_guess_format(s->text);
    if (looks_like_utf16(s->text)) {
        diagnose(d, RULE_SCENE_NOT_TEXT, place_whole(s), "the file was saved as UTF-16");
        advise(d, "save it as UTF-8");
    } else if (format) {
        diagnose(d, RULE_SCENE_NOT_TEXT, place_whole(s), "this is a %s file, not text", format);
        advise(d, "a scene is a text file that names its pictures");
    } else {
        diagnose(d, RULE_SCENE_NOT_TEXT, place_of(s, nul), "the file has a NUL byte");
        advise(d, "delete it: text has none");
    }
}

static bool is_all_white(span s) {
    for (size_t i = 0; i < s.length; i++) {
        if (s.start[i] != ' ' && (s.start[i] < '\t' || s.start[i] > '\r')) {
            return false;
        }
    }
    return true;
}

bool encoding_check(loader *l, source *s) {
    diag *d = &l->diag;
    const span nul = span_find(s->text, '\0');
    if (nul.length > 0) {
        reject_binary(d, s, nul);
        return false;
    }
    const bool has_bom = span_starts_with(s->text, BYTE_ORDER_MARK);
    while (span_starts_with(s->text, BYTE_ORDER_MARK)) {
        span_take(&s->text, sizeof BYTE_ORDER_MARK - 1);
    }
    if (!s->is_legend && is_all_white(s->text)) {
        diagnose(d, RULE_SCENE_EMPTY, place_whole(s), "the file is empty");
        advise(d, "a scene is the elements NO, SO, WE, EA, F and C, and then a map");
        return false;
    }
    const char *offer = s->is_legend ? "" : ", or run check --fix";
    if (has_bom) {
        diagnose(d, RULE_BOM, place_whole(s), "the file starts with a byte order mark");
        advise(d, "save it as UTF-8 without one%s", offer);
    }
    const span carriage_return = span_find(s->text, '\r');
    if (carriage_return.length > 0) {
        diagnose(d, RULE_CRLF, place_of(s, carriage_return), "lines end with a carriage return");
        advise(d, "save the file with LF line ends%s", offer);
    }
    l->edits.has_bom |= has_bom && !s->is_legend;
    l->edits.has_crlf |= carriage_return.length > 0 && !s->is_legend;
    return true;
}
