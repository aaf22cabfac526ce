#include "format/check/solver/level_cache.h"

#include "base/path.h"
#include "format/check/ending.h"
#include "format/files/batch_cache.h"
#include "format/load.h"

level_cache *level_cache_of(loader *l) {
    batch *all = l->setting.batch;
    level_cache *cache = all->level_caches;
    while (cache && (memcmp(&cache->rule_levels, &l->diag.levels, sizeof(levels)) != 0 ||
                     cache->prefers_working_directory != l->setting.prefers_working_directory ||
                     cache->guesses != l->setting.guess)) {
        cache = cache->next;
    }
    if (!cache && (cache = arena_alloc(all->storage, 1, sizeof *cache))) {
        *cache =
            (level_cache){all->level_caches, l->diag.levels, l->setting.prefers_working_directory,
                          .guesses = l->setting.guess, .summaries.storage = all->storage};
        all->level_caches = cache;
    }
    return cache;
}

// Paths in a level start from its folder, so a link to it from another folder is another level.
static file key_of(loader *l, const char *path) {
    text name = {.storage = l->scratch};
    text_add(&name, path_folder(span_of(path)));
    text_add(&name, span_of("."));
    const file level = file_inspect(l, path);
    const file folder = file_inspect(l, text_string(&name));
    const uint64_t folder_hash = file_has_identity(&folder) ? file_hash(&folder) : 1;
    text_release(&name);
    return (file){path, {.identity = {file_hash(&level), folder_hash}}};
}

level_summary *level_cache_find(loader *l, level_cache *cache, const char *path) {
    const file key = key_of(l, path);
    level_summary *found = file_cache_find(&cache->summaries, &key, CACHED_LEVEL);
    if (found) {
        return found;
    }
    const level_summary fresh = {.path = text_copy(cache->summaries.storage, span_of(path))};
    return file_cache_add(&cache->summaries, &key, CACHED_LEVEL, &fresh, sizeof fresh);
}

bool level_cache_list_exits(loader *l, level_cache *cache, arena *storage, exit_list *exits) {
    *exits = (exit_list){0};
    size_t capacity = 0;
    for (size_t c = 0; c < TILE_COUNT; c++) {
        const tile *t = &l->scene->tiles[c];
        if (l->cell_counts[c] == 0 || t->kind != TILE_EXIT || !t->exit.next) {
            continue;
        }
        level_summary *next = level_cache_find(l, cache, t->exit.next);
        level_exit *items =
            arena_grow(storage, exits->items, &capacity, exits->count + 1, sizeof *items);
        if (!next || !items) {
            return false;
        }
        items[exits->count++] = (level_exit){(uint8_t)c, next};
        exits->items = items;
    }
    return true;
}

// Such a level may need a key from an earlier one, so it cannot be judged as a game by itself.
static void mark_suggested_levels(loader *l, level_cache *cache) {
    for (size_t c = 0; c < TILE_COUNT; c++) {
        level_summary *next = l->next_suggested[c] && l->cell_counts[c] > 0
                                  ? level_cache_find(l, cache, l->next_suggested[c])
                                  : NULL;
        if (next && next->is_listed) {
            next->is_probably_later = true;
        }
    }
}

static void keep_findings(arena *storage, level_summary *summary, const cub_report *report) {
    // The warnings of a listed level are shown when its own turn comes.
    if (!summary->is_listed) {
        summary->warnings = report_keep(report, CUB_WARNING, storage);
    }
    for (size_t i = 0; i < report->count && !summary->first_error; i++) {
        const cub_finding *f = &report->entries[i]->finding;
        if (f->level == CUB_ERROR) {
            text words = {.storage = storage};
            text_add_format(&words, "%s:%u:%u: %s [%s]", f->file, f->line, f->column, f->message,
                            f->code);
            summary->first_error = text_string(&words);
            summary->first_error_at = (cub_finding){
                .file = text_copy(storage, span_of(f->file)), .line = f->line, .column = f->column};
        }
    }
}

void level_cache_mark_episodes(loader *l, level_cache *cache) {
    for (uint32_t i = 0; i < l->scene->story.episode_count; i++) {
        level_summary *first = level_cache_find(l, cache, l->scene->story.episodes[i].path);
        if (first) {
            first->begins_episode = true;
        }
    }
}

static void read_story(loader *level, level_cache *cache, level_summary *summary) {
    ending_check(level);
    level_cache_mark_episodes(level, cache);
    summary->finishes = ending_is_possible(level);
    summary->has_ending = level->ending_given_at.source != NULL;
    const place given = level->opening_given_at;
    if (given.source == &level->source) {
        const span whole = given.line.text;
        const span copy = span_of(text_copy(cache->summaries.storage, whole));
        const size_t indent = (size_t)(given.at.start - whole.start);
        if (indent + given.at.length <= copy.length) {
            summary->opening_at =
                (place){NULL, {copy, given.line.number}, {copy.start + indent, given.at.length}};
        }
    }
}

bool level_cache_read(loader *l, level_cache *cache, level_summary *summary) {
    if (summary->is_read) {
        return true;
    }
    arena *storage = cache->summaries.storage;
    arena scratch = {.allocator = storage->allocator};
    cub_report report = {.memory = scratch}, absent = report;
    loader *level = arena_alloc(&scratch, 1, sizeof *level);
    if (level) {
        *level = (loader){.scratch = &scratch,
                          .setting = l->setting,
                          .diag = {.levels = l->diag.levels,
                                   .report = &report,
                                   .absent = l->diag.absent ? &absent : NULL},
                          .graph_storage = storage};
        level->setting.keeps_pixels = false;
        load_scene(level, summary->path);
        if (loader_checks_story(l) && !loader_has_failed(level)) {
            read_story(level, cache, summary);
        }
        report_finish(&report);
        keep_findings(storage, summary, &report);
        summary->absent = report_keep(&absent, CUB_ERROR, storage);
        summary->graph = level->graph;
        mark_suggested_levels(level, cache);
        summary->is_read =
            level->scene && level_cache_list_exits(level, cache, storage, &summary->exits);
        scratch.failed |= loader_has_failed(level);
        load_discard(level);
    }
    storage->failed |= scratch.failed || report.memory.failed || absent.memory.failed;
    arena_release(&absent.memory);
    arena_release(&report.memory);
    arena_release(&scratch);
    return !storage->failed;
}
