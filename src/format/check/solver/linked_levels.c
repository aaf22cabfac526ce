#include "format/check/solver/linked_levels.h"

#include "format/check/solver/story_check.h"
#include "format/files/batch_cache.h"

static bool add_level(level_list *list, level_summary *level, uint8_t first_exit) {
    if (level->game == list->cache->game) {
        return true; // so levels may lead back to each other
    }
    if (list->count == LIMIT_LEVELS) {
        return false;
    }
    level->game = list->cache->game;
    level->index = (uint32_t)list->count;
    list->first_exits[list->count] = first_exit;
    list->levels[list->count++] = level;
    return true;
}

// Returns the exit of the first level that leads to too many others, or 0.
static uint8_t list_levels(loader *l, level_list *list, level_summary *first, exit_list exits) {
    list->cache->game++;
    list->count = 0;
    list->exits_of_first = exits;
    add_level(list, first, 0);
    size_t done = 1;
    for (size_t i = 0; i < exits.count; i++) {
        const uint8_t c = exits.items[i].character;
        bool fits = add_level(list, exits.items[i].next, c);
        for (; fits && done < list->count && level_cache_read(l, list->cache, list->levels[done]);
             done++) {
            const exit_list *onward = &list->levels[done]->exits;
            for (size_t j = 0; j < onward->count; j++) {
                fits &= add_level(list, onward->items[j].next, c);
            }
        }
        if (!fits) {
            return c;
        }
    }
    return 0;
}

// Finds out which of a batch's scenes are later levels of others. Of a ring, one stays the first.
static void link_batch(loader *l, level_list *list) {
    const batch *all = l->setting.batch;
    level_summary **listed = arena_alloc(l->scratch, all->path_count, sizeof(level_summary *));
    size_t count = 0;
    while (listed && count < all->path_count &&
           (listed[count] = level_cache_find(l, list->cache, all->paths[count]))) {
        listed[count++]->is_listed = true;
    }
    for (size_t i = 0; i < count; i++) {
        if (!listed[i]->is_later && level_cache_read(l, list->cache, listed[i])) {
            const bool fits = list_levels(l, list, listed[i], listed[i]->exits) == 0;
            for (size_t later = 1; later < list->count && fits; later++) {
                list->levels[later]->is_later = true;
            }
        }
    }
    list->cache->is_linked = true;
}

static void note_cause(entry *e, const cub_finding *cause) {
    if (e) {
        text_add(&e->cause_file, span_of(cause->file));
        e->cause_line = cause->line;
        e->cause_column = cause->column;
    }
}

static void pass_on_findings(loader *l, const level_list *list) {
    diag *d = &l->diag;
    for (uint32_t i = 1; i < list->count; i++) {
        const level_summary *level = list->levels[i];
        if (level->first_error) {
            diagnose(d, RULE_VALUE_INVALID, l->next_given_at[list->first_exits[i]],
                     "a level that this leads to is faulty: %s", level->first_error);
            advise(d, "check that level, and correct it");
            note_cause(d->latest, &level->first_error_at);
        }
        if (d->report) {
            report_add_later(d->report, &level->warnings, i);
        }
        if (d->absent) {
            report_add_later(d->absent, &level->absent, i);
        }
    }
}

static void note_leading_lines(const loader *l, const level_list *list, cub_report *report) {
    for (uint32_t i = 1; report && i < list->count; i++) {
        const place exit = l->next_given_at[list->first_exits[i]];
        report_set_leading_line(report, i, place_scene_line(exit));
    }
}

static bool has_exit_or_lock(const loader *l) {
    for (size_t c = 0; c < TILE_COUNT; c++) {
        const tile *t = &l->scene->tiles[c];
        if (l->cell_counts[c] > 0 && (t->kind == TILE_EXIT || tile_is_locked(t))) {
            return true;
        }
    }
    return false;
}

level_list *linked_levels_begin(loader *l) {
    level_list *list = arena_alloc(l->scratch, 1, sizeof *list);
    if (!list || !(list->cache = level_cache_of(l))) {
        return NULL;
    }
    if (l->setting.batch->path_count > 1 && !list->cache->is_linked) {
        link_batch(l, list);
    }
    return list;
}

bool linked_levels_list(loader *l, level_list *list, level_summary *first) {
    return level_cache_read(l, list->cache, first) &&
           list_levels(l, list, first, first->exits) == 0 && !l->setting.batch->storage->failed;
}

void linked_levels_check(loader *l, bool is_episode) {
    level_list *list = has_exit_or_lock(l) ? linked_levels_begin(l) : NULL;
    level_summary *first = list ? level_cache_find(l, list->cache, l->source.path) : NULL;
    exit_list exits;
    if (!first || !level_cache_list_exits(l, list->cache, l->scratch, &exits)) {
        return;
    }
    const uint8_t too_many = list_levels(l, list, first, exits);
    pass_on_findings(l, list);
    if (too_many) {
        diagnose(&l->diag, RULE_LIMIT, l->next_given_at[too_many],
                 "this leads to more levels than the limit of %d", LIMIT_LEVELS);
        advise(&l->diag, "split the game in two");
    } else if (l->graph && (is_episode || level_is_first(first)) &&
               !l->setting.batch->storage->failed) {
        game_check(l, list);
        if (loader_checks_story(l)) {
            story_check(l, list);
        }
    }
    note_leading_lines(l, list, l->diag.report);
    note_leading_lines(l, list, l->diag.absent);
}
