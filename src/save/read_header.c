#include <inttypes.h>
#include <stdio.h>

#include "base/hash.h"
#include "demo/command.h"
#include "demo/quote.h"
#include "demo/statement.h"
#include "format/files/file.h"
#include "save/save.h"

// No game has more keys or weapons: one for each character in each level.
enum { MAX_NAMES = LIMIT_LEVELS * TILE_COUNT };

void save_reject(diag *d, place where, const char *what) {
    diagnose(d, RULE_SAVE_INVALID, where, "this save is damaged: %s", what);
    advise(d, "use another save, or start the game again");
}

// signature = "cub3D-save" "1"
static bool read_signature(header *h, diag *d) {
    place rest = place_whole(&h->source);
    statement_next(&h->cursor, &h->source, &rest);
    const place word = statement_take_word(&rest);
    const place digits = statement_take_word(&rest);
    uint32_t version = 0;
    if (!span_equals(word.at, SAVE_SIGNATURE) || !span_to_u32(digits.at, &version) ||
        version == 0) {
        diagnose(d, RULE_SAVE_INVALID, word, "this is not a save");
        advise(d, "a save begins with the line '" SAVE_SIGNATURE " %d'", SAVE_VERSION);
        return false;
    }
    if (version > SAVE_VERSION) {
        diagnose(d, RULE_SAVE_INVALID, digits, "this cub3D reads saves of version %d",
                 SAVE_VERSION);
        advise(d, "use a newer cub3D");
    }
    return version <= SAVE_VERSION;
}

// checksum = "checksum" hex-digit{16}   (of the lines above it, without their ends)
static bool check_sum(const source *s, diag *d) {
    lines cursor = lines_of(s->text);
    uint64_t sum = HASH_START;
    place last = place_whole(s);
    for (place next; statement_next(&cursor, s, &next); last = next) {
        sum = hash_span(sum, last.at);
    }
    char expected[sizeof "checksum 0123456789abcdef"];
    snprintf(expected, sizeof expected, "checksum %016" PRIx64, sum);
    if (!span_equals(last.at, expected)) {
        save_reject(d, last,
                    span_starts_with(last.at, "checksum ") ? "its checksum does not match"
                                                           : "its end is missing");
    }
    return span_equals(last.at, expected);
}

// Takes the next line if it begins with `word`, and gives the rest of it.
static bool take_line(header *h, const char *word, place *rest) {
    lines ahead = h->cursor;
    if (!statement_next(&ahead, &h->source, rest) ||
        !span_equals(statement_take_word(rest).at, word)) {
        return false;
    }
    h->cursor = ahead;
    return true;
}

// A title may come from a file's name, and so hold any byte. Empty if the line is left out.
static const char *read_title(cub_save *save, diag *d, const char *word) {
    text given = {.storage = &save->memory};
    text safe = given;
    place rest;
    if (take_line(&save->header, word, &rest) && quote_read(d, rest, &given)) {
        text_add_printable(&safe, text_span(&given));
    }
    text_release(&given);
    return text_string(&safe);
}

// header = setting* "level" path "scene-hash" hex-digit{16} "names" digit+
//          ("title" text)? ("previous-title" text)?
static bool read_lines(cub_save *save, loader *l) {
    header *h = &save->header;
    place rest;
    if (!header_read_settings(h, l) || !h->scene || !take_line(h, "level", &rest)) {
        return false;
    }
    save->level = header_read_path(h, l, rest);
    command hash;
    if (!statement_next(&h->cursor, &h->source, &rest) || !command_parse(&l->diag, rest, &hash) ||
        hash.kind != COMMAND_SCENE_HASH) {
        return false;
    }
    save->scene_hash = hash.hash;
    save->scene_hash_at = hash.where;
    if (!take_line(h, "names", &rest) ||
        !span_to_u32(statement_take_word(&rest).at, &save->name_count)) {
        return false;
    }
    save->title = read_title(save, &l->diag, "title");
    save->previous_title = read_title(save, &l->diag, "previous-title");
    return save->name_count <= MAX_NAMES;
}

static bool reject_if_missing(loader *l, const source *s, const char *path) {
    if (!path) {
        return false;
    }
    const file f = file_inspect(l, path);
    if (stock_is_named(span_of(f.path))) {
        file_reject(l, &f, RULE_SCENE_UNREADABLE, place_whole(s));
    } else if (!file_is_regular(&f)) {
        diagnose(&l->diag, RULE_SCENE_UNREADABLE, place_whole(s),
                 "there is no file '%s' that can be read", path);
        advise(&l->diag, "a path in a save starts from its own folder, so move it with its game");
    }
    return !file_is_regular(&f);
}

// The checksum holds, so the likely cause of a fault is a file that has moved.
static void explain_fault(const cub_save *save, loader *l) {
    const header *h = &save->header;
    bool is_explained =
        reject_if_missing(l, &h->source, h->scene) || reject_if_missing(l, &h->source, save->level);
    for (size_t i = 0; !is_explained && i < h->options.legend_count; i++) {
        is_explained = reject_if_missing(l, &h->source, h->options.legends[i]);
    }
    if (!is_explained) {
        save_reject(&l->diag, place_whole(&h->source), "its header makes no sense");
    }
}

void save_read_header(cub_save *save, diag *d) {
    header *h = &save->header;
    loader l = header_loader(h, d);
    if (header_open(h, &l, RULE_SAVE_INVALID) && read_signature(h, &l.diag) &&
        check_sum(&h->source, &l.diag)) {
        // What the shared reader would report is worded for a demo.
        l.diag.report = NULL;
        const bool ok = read_lines(save, &l) && l.diag.errors == 0;
        l.diag = *d;
        if (!ok && !save->memory.failed) {
            explain_fault(save, &l);
        } else if (ok) {
            save_read_state(save, &l.diag);
        }
    }
    *d = l.diag;
}
