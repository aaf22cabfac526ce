#include "format/load.h"

#include <string.h>

#include "base/path.h"
#include "base/utf8.h"
#include "format/build/map_finish.h"
#include "format/check/closure.h"
#include "format/check/semantic_checks.h"
#include "format/check/solver/level_graph.h"
#include "format/document/parse_notes.h"
#include "format/files/file_cache.h"
#include "format/guess/guess.h"
#include "format/parse/deferred_files.h"
#include "format/parse/encoding.h"

static bool is_printable(span s) {
    while (s.length > 0) {
        if (!utf8_is_printable(utf8_take(&s))) {
            return false;
        }
    }
    return true;
}

// name = printable+ ".cub"
static void read_name(loader *l) {
    diag *d = &l->diag;
    const place whole = place_whole(&l->source);
    span stem = path_name(span_of(l->source.path));
    if (!span_ends_with(stem, ".cub")) {
        diagnose(d, RULE_SCENE_NAME, whole, "a scene's name must end in .cub");
        if (span_equals(span_of(l->source.path), "campaign")) {
            advise(d, "for the game that comes with cub3D, name an episode: "
                      "stock:campaign/1-gate.cub or stock:aerie/1-ascent.cub");
            return;
        }
        advise(d, span_ends_with_any_case(stem, ".cub") ? "write the extension in lower case"
                  : span_ends_with(stem, ".cub.txt")    ? "take off the .txt that an editor added"
                  : span_ends_with(stem, ".demo") || span_ends_with(stem, ".save")
                      ? "name the scene that it plays"
                      : "rename the file, or name another");
        return;
    }
    stem.length -= strlen(".cub");
    if (stem.length == 0 || !is_printable(stem)) {
        diagnose(d, RULE_SCENE_NAME, whole,
                 stem.length == 0 ? "nothing stands before .cub in the file's name"
                                  : "the file's name has a character that cannot be printed");
        advise(d, "rename it, to maze.cub for example");
    }
    l->scene->title = text_copy(&l->scene->memory, stem);
}

// Text in memory may have any name.
static void use_name_as_title(loader *l) {
    span stem = path_name(span_of(l->source.path));
    stem.length -= span_ends_with(stem, ".cub") ? strlen(".cub") : 0;
    text title = {.storage = &l->scene->memory};
    text_add_printable(&title, stem);
    l->scene->title = text_string(&title);
}

static bool read_text(loader *l) {
    const place whole = place_whole(&l->source);
    if (!l->file_contents.start) {
        const file f = file_inspect(l, l->source.path);
        if (!file_read(l, &f, RULE_SCENE_UNREADABLE, whole, &l->file_contents)) {
            return false;
        }
    } else if (l->file_contents.length > LIMIT_FILE_BYTES) {
        file_reject_size(l, &(file){l->source.path, {.size = l->file_contents.length}}, whole);
        return false;
    }
    l->source.text = l->file_contents;
    return encoding_check(l, &l->source);
}

static void set_defaults(cub_scene *scene) {
    scene->ambient = AMBIENT_FULL;
    scene->tiles[CELL_VOID] = tile_plain(TILE_VOID);
    scene->tiles[CELL_WALL] = tile_plain(TILE_WALL);
    scene->tiles[CELL_DOOR] = tile_plain(TILE_DOOR);
    for (const char *c = "0NESW"; *c; c++) {
        scene->tiles[(uint8_t)*c] = tile_plain(TILE_FLOOR);
    }
}

static bool is_unbroken(const rows *all) {
    return all->count == 0 ||
           all->items[all->count - 1].line.number - all->items[0].line.number + 1 == all->count;
}

static void offer_to_close_up(loader *l, const rows *all) {
    if (all->count > 0) {
        fixes_add_spaced_rows(&l->fixes, &l->diag, all->items[0].line.number,
                              all->items[all->count - 1].line.number);
    }
}

static void check_spacing(loader *l, const rows *all, const layer layers[LAYER_COUNT],
                          const map_summary *found) {
    if (all->column_step == 1) {
        return;
    }
    diagnose(&l->diag, RULE_DIALECT_SPACED, rows_start(all),
             "every second column of the map is a space");
    advise(&l->diag, "take those columns out, or run check --fix");
    // Only a map of nothing but rows and cells is sure to mean the same without its spacing.
    const span map = span_between(all->items[0].line.text.start, span_end(l->source.text));
    bool is_safe = found->players == 1 && !found->has_unknown_characters && is_unbroken(all) &&
                   span_find(map, '\t').length == 0;
    for (layer_id id = 0; id < LAYER_COUNT; id++) {
        is_safe &= !layers[id].is_faulty && is_unbroken(&layers[id].rows);
    }
    if (is_safe) {
        offer_to_close_up(l, all);
        offer_to_close_up(l, &layers[LAYER_FLOORS].rows);
        offer_to_close_up(l, &layers[LAYER_CEILINGS].rows);
    }
}

static void read_map(loader *l, const header *h, rows *all, layer layers[LAYER_COUNT],
                     place start) {
    map_summary found;
    if (all->count == 0) {
        cells_reject_missing_map(l, all);
        return;
    }
    if (!cells_read(l, all, &found)) {
        return;
    }
    annotate_player(l, &found);
    if (found.players == 0) {
        diagnose(&l->diag, RULE_PLAYER_MISSING, start, "the map has no player");
        if (found.likely_player.source) {
            advise(&l->diag, "write N, S, E or W in place of the '%.*s' on line %u",
                   SPAN_ARGS(found.likely_player.at), found.likely_player.line.number);
        } else {
            advise(&l->diag, "turn one floor cell into N, S, E or W");
        }
    }
    const size_t errors_before = l->diag.errors;
    map_finish(l, h, all, layers);
    found.has_faulty_mechanisms = l->diag.errors > errors_before;
    check_spacing(l, all, layers, &found);
    if (loader_has_failed(l)) {
        return;
    }
    // A map that lacks its first row, or has separators in its rows, would only seem to be open.
    const bool lacks_first_row =
        h->mistyped_first_row > 0 && h->mistyped_first_row + 1 == all->items[0].line.number;
    if (!lacks_first_row && !found.has_separators) {
        closure_check(l, all, &found);
        l->graph = l->graph_storage ? level_graph_build(l, l->graph_storage, all, &found) : NULL;
    }
}

// A stock path that leads nowhere is kept, for its finding. Text in memory needs no file.
static const char *ordinary_path(loader *l, const char *path) {
    if (!stock_is_named(span_of(path))) {
        return path;
    }
    const char *whole = l->file_contents.start
                            ? stock_expand(loader_stock(l), l->scratch, span_of(path))
                            : file_inspect(l, path).path;
    return whole ? whole : path;
}

// Makes an empty scene, and reads the file's text. False if there is no text to parse.
static bool begin(loader *l, const char *path, bool is_from_memory) {
    arena memory = {.allocator = l->scratch->allocator};
    l->scene = arena_alloc_zeroed(&memory, 1, sizeof *l->scene);
    if (!l->scene) {
        return false;
    }
    l->scene->memory = memory;
    l->setting.files->scene++;
    path = ordinary_path(l, path);
    l->source =
        (source){path, span_of(""), .is_legend = l->annotations && l->annotations->is_legend};
    l->fixes = (fixes){.storage = l->scratch, .source = &l->source};
    if (is_from_memory || l->source.is_legend) {
        use_name_as_title(l);
    } else {
        read_name(l);
    }
    if (!read_text(l)) {
        diag_rule_out_guessing(&l->diag);
        return false;
    }
    set_defaults(l->scene);
    return true;
}

static void parse(loader *l) {
    header h = {0};
    rows all;
    lines cursor = lines_of(l->source.text);
    header_read(l, &h, &cursor);
    layer layers[LAYER_COUNT] = {0};
    const bool has_rows = !l->source.is_legend && rows_gather(l, &h, &cursor, &all) &&
                          layers_gather(l, &h, &cursor, layers);
    header_finish(l, &h);
    if (has_rows) {
        annotate_rows(l, &all);
        const place start = rows_start(&all);
        header_check_complete(l, &h, start);
        read_map(l, &h, &all, layers, start);
        deferred_files_open(l);
        semantic_checks_run(l, &h);
        semantic_checks_count(l, &all);
    }
}

// Starts again with the same text. A picture's pixels are evidence too, so they are kept even if
// the scene is only checked, in a cache that ends with this scene.
static void guess(loader *l, const char *path, bool is_from_memory) {
    load_discard(l);
    if (l->diag.report) {
        report_clear(l->diag.report);
    }
    const setting callers = l->setting;
    file_cache files = {.storage = l->scratch};
    *l =
        (loader){.scratch = l->scratch,
                 .setting = callers,
                 .diag = {l->diag.levels, l->diag.report, .guess = "the file is read all the same"},
                 .graph_storage = l->graph_storage,
                 .file_contents = l->file_contents};
    l->setting.files = &files;
    l->setting.keeps_pixels = true;
    l->setting.skips_unused_tiles = false;
    if (begin(l, path, is_from_memory)) {
        guess_read(l);
    }
    l->setting = callers;
    l->diag.guess = NULL;
}

void load_scene(loader *l, const char *path) {
    const bool is_from_memory = l->file_contents.start;
    if (!begin(l, path, is_from_memory)) {
        return;
    }
    parse(l);
    if (l->setting.guess && l->diag.errors > 0 && !l->annotations && !loader_has_failed(l)) {
        guess(l, path, is_from_memory);
    }
}

void load_discard(loader *l) {
    if (l->scene) {
        arena_release(&l->scene->memory);
        l->scene = NULL;
    }
}
