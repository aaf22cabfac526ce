#include "format/parse/encoding.h"

#include <string.h>

#include "format/parse/pasted_text.h"
#include "format/signatures.h"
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

// Detects UTF-16 and UTF-32 by a byte order mark, or by NULs in the first characters. Else NULL.
static const char *wide_encoding(span bytes) {
    const char *b = bytes.start;
    if (bytes.length >= 8 && bytes.length % 4 == 0 &&
        ((b[0] && !b[2] && !b[3] && b[4] && !b[6] && !b[7]) ||
         (!b[0] && !b[1] && b[3] && !b[4] && !b[5] && b[7]))) {
        return "UTF-32";
    }
    const bool is_utf16 = span_starts_with(bytes, "\xFF\xFE") ||
                          span_starts_with(bytes, "\xFE\xFF") ||
                          (bytes.length >= 4 && !b[0] == !b[2] && !b[1] == !b[3] && !b[0] != !b[1]);
    return is_utf16 ? "UTF-16" : NULL;
}

typedef struct document_format {
    const char *signature; // in any letter case
    const char *name, *remedy;
} document_format;

#define SAVE_AS_TEXT "open it, and save it as plain text"
#define SAVE_RAW_FILE "download the raw file and not its web page, or save it as plain text"

static const document_format document_formats[] = {
    {"{\\rtf", "an RTF (rich text) document",
     "save it as plain text: in TextEdit, choose Format > Make Plain Text"},
    {"%PDF-", "a PDF document", "copy its text into a plain text file"},
    {"PK\3\4", "a ZIP archive, such as a .docx or .odt document", SAVE_AS_TEXT},
    {"\xD0\xCF\x11\xE0", "a Word (.doc) document", SAVE_AS_TEXT},
    {"<?xml", "an XML document", SAVE_AS_TEXT},
    {"<!doctype html", "an HTML page", SAVE_RAW_FILE},
    {"<html", "an HTML page", SAVE_RAW_FILE},
    {"<head", "an HTML page", SAVE_RAW_FILE},
    {"<meta", "an HTML page", SAVE_RAW_FILE},
    {"<body", "an HTML page", SAVE_RAW_FILE},
    {"<div", "an HTML page", SAVE_RAW_FILE},
    {"<pre", "an HTML page", SAVE_RAW_FILE},
    {"<p>", "an HTML page", SAVE_RAW_FILE},
    {"/* XPM */", "an XPM file", "name the text file that uses this picture"},
    {"version https://git-lfs", "a Git LFS pointer", "fetch the file itself, with git lfs pull"},
};

static const document_format *document_format_of(span bytes) {
    while (bytes.length > 0 && strchr(" \t\r\n" BYTE_ORDER_MARK, *bytes.start)) {
        span_take(&bytes, 1);
    }
    for (size_t i = 0; i < COUNT_OF(document_formats); i++) {
        const char *signature = document_formats[i].signature;
        span rest = bytes;
        if (span_equals_any_case(span_take(&rest, strlen(signature)), signature)) {
            return &document_formats[i];
        }
    }
    return NULL;
}

bool encoding_reject_format(diag *d, const source *s, rule broken) {
    const char *encoding = wide_encoding(s->text);
    const document_format *document = document_format_of(s->text);
    const char *format = span_find(s->text, '\0').length > 0 ? decoder_guess_format(s->text) : NULL;
    if (encoding) {
        diagnose(d, broken, place_whole(s), "the file was saved as %s", encoding);
        advise(d, "save it as UTF-8");
    } else if (document) {
        diagnose(d, broken, place_whole(s), "this is %s, not plain text", document->name);
        advise(d, "%s", document->remedy);
    } else if (format) {
        diagnose(d, broken, place_whole(s), "this is %s %s file, not text",
                 decoder_format_article(format), format);
        advise(d, "name the text file that uses this picture");
    }
    return encoding || document || format;
}

static bool is_all_white(span s) {
    for (size_t i = 0; i < s.length; i++) {
        if (s.start[i] != ' ' && (s.start[i] < '\t' || s.start[i] > '\r')) {
            return false;
        }
    }
    return true;
}

span encoding_take_bom(span *s) {
    const char *start = s->start;
    while (span_starts_with(*s, BYTE_ORDER_MARK)) {
        span_take(s, sizeof BYTE_ORDER_MARK - 1);
    }
    return span_between(start, s->start);
}

// Advice to mend each of their lines would ruin them.
static bool reject_demo_or_save(diag *d, const source *s) {
    span start = s->text;
    encoding_take_bom(&start);
    const bool is_demo = span_starts_with(start, DEMO_SIGNATURE " ");
    if (!is_demo && !span_starts_with(start, SAVE_SIGNATURE " ")) {
        return false;
    }
    diagnose(d, RULE_ELEMENT_UNKNOWN, place_whole(s), "this is a %s, not a scene",
             is_demo ? "demo" : "save");
    advise(d, is_demo ? "play it with cub3D replay FILE.demo"
                      : "play on from it with cub3D FILE.save");
    return true;
}

bool encoding_check(loader *l, source *s) {
    diag *d = &l->diag;
    const span nul = span_find(s->text, '\0');
    // Where unknown lines are skipped, markup round a scene may do no harm.
    const bool may_be_skipped = nul.length == 0 && d->levels.of[RULE_ELEMENT_UNKNOWN] != CUB_ERROR;
    if (!may_be_skipped &&
        (encoding_reject_format(d, s, RULE_SCENE_NOT_TEXT) || reject_demo_or_save(d, s))) {
        return false;
    }
    if (nul.length > 0) {
        diagnose(d, RULE_SCENE_NOT_TEXT, place_of(s, nul), "the file has a NUL byte");
        advise(d, "delete it: text has none");
        return false;
    }
    const bool has_bom = encoding_take_bom(&s->text).length > 0;
    if (!s->is_legend && is_all_white(s->text)) {
        diagnose(d, RULE_SCENE_EMPTY, place_whole(s), "the file is empty");
        advise(d, "a scene is the elements NO, SO, WE, EA, F and C, and then a map");
        return false;
    }
    if (has_bom) {
        diagnose(d, RULE_BOM, place_whole(s), "the file starts with a byte order mark");
        advise(d, "save it as UTF-8 without one");
        fixes_offer(&l->fixes, d, FIX_BOM, place_whole(s), span_of(""));
    }
    const span carriage_return = span_find(s->text, '\r');
    if (carriage_return.length > 0) {
        diagnose(d, RULE_CRLF, place_of(s, carriage_return), "lines end with a carriage return");
        advise(d, "save the file with LF line ends");
        fixes_offer(&l->fixes, d, FIX_LINE_ENDS, place_whole(s), span_of(""));
    }
    pasted_check(l, s);
    return true;
}
