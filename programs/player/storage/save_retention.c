#include "player/storage/save_retention.h"

#include <string.h>

// Whether two saves are in one group, and whether the first ranks above the second. Both point
// into one list, in which the newest comes first.
typedef bool relation(const listed_save *a, const listed_save *b);

// Manual and faulty saves are always kept, and take no other's place.
static bool competes(const listed_save *s) {
    return s->name.kind != CUB_SLOT_MANUAL && !s->fault;
}

static bool is_newer(const listed_save *a, const listed_save *b) {
    return a < b;
}

static bool is_further(const listed_save *a, const listed_save *b) {
    if (a->summary.level != b->summary.level) {
        return a->summary.level > b->summary.level;
    }
    return a->summary.ticks != b->summary.ticks ? a->summary.ticks > b->summary.ticks : a < b;
}

static bool same_episode(const listed_save *a, const listed_save *b) {
    return a->episode == b->episode;
}

static bool same_playthrough(const listed_save *a, const listed_save *b) {
    return a->name.playthrough == b->name.playthrough && same_episode(a, b);
}

static bool same_series(const listed_save *a, const listed_save *b) {
    return a->name.kind == b->name.kind && same_playthrough(a, b);
}

static bool same_run(const listed_save *a, const listed_save *b) {
    return a->name.run == b->name.run && same_series(a, b);
}

static bool same_level_start(const listed_save *a, const listed_save *b) {
    return a->name.kind == b->name.kind && same_episode(a, b) &&
           a->summary.difficulty == b->summary.difficulty &&
           strcmp(a->summary.level_path, b->summary.level_path) == 0;
}

static const listed_save *best_of(const save_list *list, const listed_save *s, relation *group,
                                  relation *ranks_above) {
    for (const listed_save *other = list->items; other < list->items + list->count; other++) {
        if (competes(other) && group(other, s) && ranks_above(other, s)) {
            s = other;
        }
    }
    return s;
}

// Whether the `group` of `s` is among the best `places` of those in its `field`.
static bool is_placed(const save_list *list, const listed_save *s, relation *group, relation *field,
                      relation *ranks_above, size_t places) {
    const listed_save *own = best_of(list, s, group, ranks_above);
    for (const listed_save *other = list->items; places > 0 && other < list->items + list->count;
         other++) {
        places -= competes(other) && field(other, own) && ranks_above(other, own) &&
                  best_of(list, other, group, ranks_above) == other;
    }
    return places > 0;
}

static bool is_playthrough_kept(const save_list *list, const listed_save *s) {
    return is_placed(list, s, same_playthrough, same_episode, is_newer, KEPT_PLAYTHROUGHS) ||
           is_placed(list, s, same_playthrough, same_episode, is_further, KEPT_PLAYTHROUGHS);
}

static bool is_kept_in_playthrough(const save_list *list, const listed_save *s) {
    return best_of(list, s, same_series, is_further) == s ||
           (best_of(list, s, same_run, is_newer) == s &&
            is_placed(list, s, same_run, same_series, is_newer, KEPT_RUNS));
}

bool save_is_kept(const save_list *list, size_t index) {
    const listed_save *s = &list->items[index];
    return !competes(s) ||
           (s->name.kind == CUB_SLOT_LEVEL_START &&
            best_of(list, s, same_level_start, is_newer) == s) ||
           (is_kept_in_playthrough(list, s) && is_playthrough_kept(list, s));
}
