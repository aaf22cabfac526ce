#include "format/check/solver/story_check.h"

#include "format/check/ending.h"

// Marks the levels from which exits lead back to the first, however far on.
static void mark_cycle(const level_list *list, bool leads_back[LIMIT_LEVELS]) {
    leads_back[0] = true;
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (size_t i = list->count - 1; i > 0; i--) {
            const exit_list *exits = &list->levels[i]->exits;
            for (size_t j = 0; j < exits->count && !leads_back[i]; j++) {
                leads_back[i] = leads_back[exits->items[j].next->index];
                has_grown |= leads_back[i];
            }
        }
    }
}

// Any level on a cycle may be the true first, unless a list of episodes says which is.
static void check_openings(loader *l, const level_list *list) {
    const level_summary *first = list->levels[0];
    bool may_be_first[LIMIT_LEVELS] = {0};
    if (!first->begins_episode) {
        mark_cycle(list, may_be_first);
    }
    for (uint32_t i = 1; i < list->count; i++) {
        level_summary *level = list->levels[i];
        if (level->opening_at.line.number == 0 || level->begins_episode || may_be_first[i] ||
            (level->opening_reporter && level->opening_reporter != first)) {
            continue;
        }
        level->opening_reporter = first;
        const source file_of_level = {.path = level->path, .later_level = i};
        place where = level->opening_at;
        where.source = &file_of_level;
        diagnose(&l->diag, RULE_STORY_UNUSED, where,
                 "this opening is never shown, because the game begins at %s", l->source.path);
        advise(&l->diag, "move it to the first level, or make it a HINT");
    }
}

// As when the ending is in the legend of episodes, which only first levels use.
static void check_ending_in_legend(loader *l, const level_list *list) {
    const source *given_in = l->ending_given_at.source;
    if (!given_in || given_in == &l->source || l->diag.errors > 0 || ending_is_possible(l)) {
        return;
    }
    bool finishes = false;
    for (size_t i = 1; i < list->count; i++) {
        if (list->levels[i]->finishes && list->levels[i]->has_ending) {
            return;
        }
        finishes |= list->levels[i]->finishes;
    }
    if (finishes) {
        ending_report_unused(l);
    }
}

void story_check(loader *l, const level_list *list) {
    check_openings(l, list);
    check_ending_in_legend(l, list);
}
