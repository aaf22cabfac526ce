#include "format/check/solver/episode_check.h"

#include "format/check/ending.h"
#include "format/check/solver/linked_levels.h"
#include "format/load.h"

// They follow those of the scene's own later levels. A finding that is there already is left out.
static void pass_on_findings(loader *l, uint32_t index, const cub_report *found) {
    cub_report *report = l->diag.report;
    const kept_findings errors = report_keep(found, CUB_ERROR, l->scratch);
    const kept_findings warnings = report_keep(found, CUB_WARNING, l->scratch);
    report_add_later(report, &errors, LIMIT_LEVELS + index);
    report_add_later(report, &warnings, LIMIT_LEVELS + index);
    report_set_leading_line(report, LIMIT_LEVELS + index,
                            place_scene_line(l->episode_given_at[index]));
}

// A fault in a legend that its levels share would be reported once more for each.
static void judge(loader *other, const level_summary *first) {
    const bool is_sound = other->diag.errors == 0;
    ending_check(other);
    if (first->is_listed && other->diag.report) {
        report_clear(other->diag.report); // the level's own findings are shown in its turn
    }
    other->diag.errors = first->is_listed ? 0 : other->diag.errors;
    if (is_sound) {
        linked_levels_check(other, true);
    }
}

static void check_other(loader *l, uint32_t index, const level_summary *first) {
    arena scratch = {.allocator = l->scratch->allocator};
    cub_report found = {.memory = scratch};
    loader *other = arena_alloc(&scratch, 1, sizeof *other);
    if (other) {
        *other = (loader){.scratch = &scratch,
                          .setting = l->setting,
                          .diag = {l->diag.levels, .report = l->diag.report ? &found : NULL},
                          .graph_storage = &scratch};
        load_scene(other, first->path);
        if (!loader_has_failed(other)) {
            judge(other, first);
        }
        if (l->diag.report) {
            report_finish(&found);
            pass_on_findings(l, index, &found);
        }
        l->diag.errors += other->diag.errors;
        scratch.failed |= loader_has_failed(other);
        load_discard(other);
    }
    l->scratch->failed |= scratch.failed || found.memory.failed;
    arena_release(&found.memory);
    arena_release(&scratch);
}

// A scene of the batch is judged in its own turn. Any other is reported with the first that lists
// it.
static void check_others(loader *l, level_summary *const *firsts, const level_summary *own) {
    for (uint32_t i = 0; firsts[i]; i++) {
        level_summary *first = firsts[i];
        const bool has_turn = first->is_listed && level_is_first(first);
        const bool is_reported = first->episode_reporter && first->episode_reporter != own;
        if (first != own && !has_turn && !is_reported) {
            first->episode_reporter = own;
            check_other(l, i, first);
        }
    }
}

// True also if a fault keeps that from being known.
static bool may_lead_to(loader *l, level_list *list, level_summary *first,
                        const level_summary *own) {
    bool may = !linked_levels_list(l, list, first);
    for (size_t i = 0; !may && i < list->count; i++) {
        may = list->levels[i] == own || list->levels[i]->first_error;
    }
    return may;
}

// A later level, or a room with no exit, may have the list from a legend that all levels share.
static void check_unlisted(loader *l, level_list *list, level_summary *const *firsts,
                           const level_summary *own) {
    const place where = l->episode_given_at[0];
    if (!diag_wants(&l->diag, RULE_STORY_UNUSED) || !level_is_first(own) ||
        (where.source != &l->source && loader_count(l, TILE_EXIT) == 0)) {
        return;
    }
    for (uint32_t i = 0; firsts[i]; i++) {
        if (may_lead_to(l, list, firsts[i], own)) {
            return;
        }
    }
    diagnose(
        &l->diag, RULE_STORY_UNUSED, where,
        "no episode in this list begins with %s or leads to it, so its game offers no episodes",
        l->source.path);
    advise(&l->diag, "add an EPISODE line for that game's first level too");
}

static void check_list(loader *l, level_list *list) {
    const story *s = &l->scene->story;
    const level_summary *own = level_cache_find(l, list->cache, l->source.path);
    level_summary *firsts[LIMIT_EPISODES + 1] = {0}; // ends with NULL
    bool names_own = false;
    for (uint32_t i = 0; i < s->episode_count; i++) {
        firsts[i] = level_cache_find(l, list->cache, s->episodes[i].path);
        if (!own || !firsts[i]) {
            return;
        }
        names_own |= firsts[i] == own;
    }
    if (names_own) {
        check_others(l, firsts, own);
    } else if (own) {
        check_unlisted(l, list, firsts, own);
    }
}

// The scene's own error may be in a legend, which the other episodes would only repeat.
void episode_check(loader *l) {
    const bool has_list = l->scene->story.episode_count > 0 && !l->source.is_legend;
    level_list *list = has_list ? linked_levels_begin(l) : NULL;
    const bool is_sound = l->diag.errors == 0;
    if (list) {
        level_cache_mark_episodes(l, list->cache);
    }
    ending_check(l);
    linked_levels_check(l, false);
    if (list && is_sound) {
        check_list(l, list);
    }
}
