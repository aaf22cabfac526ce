#include <inttypes.h>
#include <stdio.h>

#include "base/hash.h"
#include "base/path.h"
#include "demo/command.h"
#include "demo/quote.h"
#include "demo/relative_path.h"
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

// A file that is missing is looked for where it would be if the folder `from` were the save's own.
// True if `*path` has changed.
static bool look_beside(header *h, loader *l, span from, const char **path) {
    if (!*path || stock_is_named(span_of(*path))) {
        return false;
    }
    const file old = file_inspect(l, *path);
    const char *within =
        file_is_regular(&old) ? NULL : relative_path(h->storage, from, span_of(*path));
    if (!within) {
        return false;
    }
    text beside = {.storage = h->storage};
    text_add(&beside, path_folder(span_of(h->source.path)));
    text_add(&beside, span_of(within));
    const file found = file_inspect(l, text_string(&beside));
    *path = file_is_regular(&found) ? found.path : *path;
    return file_is_regular(&found);
}

// If the first level is missing, but one of its name is beside the save, the game has moved there.
// Returns how many missing files are found again. The last `given` legends are not the save's.
static size_t follow_moved_game(cub_save *save, loader *l, size_t given) {
    header *h = &save->header;
    const span from = path_folder(span_of(h->scene));
    if (!look_beside(h, l, from, &h->scene)) {
        return 0;
    }
    size_t found = 1 + look_beside(h, l, from, &save->level);
    const size_t count = h->options.legend_count;
    const char **legends = arena_alloc(h->storage, count, sizeof *legends);
    for (size_t i = 0; legends && i < count; i++) {
        legends[i] = h->options.legends[i];
        found += i + given < count && look_beside(h, l, from, &legends[i]);
    }
    h->options.legends = legends ? legends : h->options.legends;
    return found;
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
        advise(&l->diag, "if the game has moved, copy the save into the folder of its first level, "
                         "and play the copy");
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
        const size_t given = h->options.legend_count;
        // Each missing file has counted as one error.
        const bool ok = read_lines(save, &l) && follow_moved_game(save, &l, given) == l.diag.errors;
        l.diag = *d;
        if (!ok && !save->memory.failed) {
            explain_fault(save, &l);
        } else if (ok) {
            save_read_state(save, &l.diag);
        }
    }
    *d = l.diag;
}
