// The mends of `check --fix`: all of them, or those of one line.
#include "reading.h"

static uint32_t chosen_line; // 0 for all

static bool deletes_line(const edits *all, uint32_t number) {
    bool found = false;
    for (size_t i = 0; i < all->count; i++) {
        found |= all->items[i].line == number && all->items[i].deletes_line;
    }
    return found;
}

// A pair of fences is one finding, so both go at once. This reuses the memory of `all`.
static edits edits_of_line(const edits *all, uint32_t number) {
    const bool is_fence = deletes_line(all, number);
    edits some = {.items = all->items};
    for (size_t i = 0; i < all->count; i++) {
        if (all->items[i].line == number || (is_fence && all->items[i].deletes_line)) {
            some.items[some.count++] = all->items[i];
        }
    }
    if (all->spaced_from == number) {
        some.spaced_from = number;
        some.spaced_to = all->spaced_to;
    }
    return some;
}

static void answer_mended(loader *l, const header *h, const rows *all) {
    (void)h;
    (void)all;
    const edits chosen = chosen_line > 0 ? edits_of_line(&l->edits, chosen_line) : l->edits;
    text bytes = {.storage = l->scratch};
    text changes = {.storage = l->scratch};
    edits_apply(&chosen, l->source.text, &bytes, &changes);
    answer_text("text", text_string(&bytes));
}

cub_status FOR_PAGE(mend)(const char *path, cub_rules rules, uint32_t number) {
    chosen_line = number;
    return reading_run(path, rules, false, answer_mended);
}
