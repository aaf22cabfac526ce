#include "format/check/missing_glyphs.h"

#include "base/utf8.h"
#include "format/check/tile_places.h"
#include "image/font/font.h"

static span first_character(span s) {
    return utf8_take(&s);
}

// Empty if there is none.
static span find_invalid_byte(span s) {
    while (s.length > 0) {
        const span character = utf8_take(&s);
        if (utf8_code(character) == UTF8_INVALID) {
            return character;
        }
    }
    return s;
}

// Takes a character and its marks. One that cannot be printed never reaches the font, since the
// scene keeps it as an escape.
static bool take_missing(span *s) {
    const bool is_printable = utf8_is_printable(first_character(*s));
    return font_take_glyph(s).is_missing || !is_printable;
}

// Takes everything up to the end of the next run of missing characters, and returns that run.
static span take_missing_run(span *s) {
    span run = {s->start, 0};
    while (s->length > 0) {
        if (take_missing(s)) {
            run = span_between(run.start, s->start);
        } else if (run.length > 0) {
            break;
        } else {
            run.start = s->start;
        }
    }
    return run;
}

static void report_missing(diag *d, place where, const char *what, span run) {
    const span first = first_character(run);
    const unsigned code = (unsigned)utf8_code(first);
    if (utf8_is_printable(first)) {
        diagnose(d, RULE_GLYPH_MISSING, where, "%s has '%.*s' (U+%04X%s), which the font lacks",
                 what, SPAN_ARGS(run), code, run.length > first.length ? " and more" : "");
    } else {
        diagnose(d, RULE_GLYPH_MISSING, where,
                 "%s has the invisible character U+%04X, which the font lacks", what, code);
    }
}

void glyphs_check_words(diag *d, place words, const char *what) {
    span rest = words.at;
    if (rest.length > LIMIT_STORY_BYTES + sizeof "\"\"") {
        return; // it is refused already
    }
    const span invalid = find_invalid_byte(rest);
    if (invalid.length > 0) {
        diagnose(d, RULE_GLYPH_MISSING, place_at(words, invalid),
                 "%s has the byte 0x%02X, which is not UTF-8", what, (uint8_t)*invalid.start);
        advise(d, "the file may have been saved as Latin-1 or Windows-1252: save it as UTF-8");
        return;
    }
    for (span run; (run = take_missing_run(&rest)).length > 0;) {
        report_missing(d, place_at(words, run), what, run);
        advise(d, utf8_is_printable(first_character(run))
                      ? "it is drawn as a box: use Latin, Greek or Cyrillic letters"
                      : "delete it, or use a space");
    }
}

static void check_element(diag *d, place identifier, const char *what) {
    const span rest = span_between(span_end(identifier.at), span_end(identifier.line.text));
    glyphs_check_words(d, place_at(identifier, span_trim(rest)), what);
}

// A name that is not UTF-8 has its own finding.
static void check_file_name(loader *l) {
    span stem = span_of(l->scene->title ? l->scene->title : "");
    const span run = find_invalid_byte(stem).length > 0 ? span_of("") : take_missing_run(&stem);
    if (run.length > 0) {
        report_missing(&l->diag, place_whole(&l->source), "the file's name", run);
        advise(&l->diag, "a game without a TITLE shows its name: add a line such as TITLE %s",
               element_table[ELEMENT_TITLE].example);
    }
}

void glyphs_check(loader *l, const header *h) {
    for (size_t c = 0; c < TILE_COUNT; c++) {
        if (l->scene->tiles[c].says && tile_is_relevant(l, c)) {
            glyphs_check_words(&l->diag, tile_property_place(l, c, "says"), "what this tile says");
        }
        const tile *t = &l->scene->tiles[c];
        if (t->kind == TILE_ENEMY && t->enemy.boss && tile_is_relevant(l, c)) {
            glyphs_check_words(&l->diag, tile_property_place(l, c, "boss"), "this boss's name");
        }
    }
    // Any other scene's title goes only to the window system, which has fonts of its own.
    if (!loader_has_game(l)) {
        return;
    }
    if (h->given_at[ELEMENT_TITLE].source) {
        check_element(&l->diag, h->given_at[ELEMENT_TITLE], "the title");
    } else {
        check_file_name(l);
    }
    if (h->given_at[ELEMENT_HINT].source) {
        check_element(&l->diag, h->given_at[ELEMENT_HINT], "the hint");
    }
}
