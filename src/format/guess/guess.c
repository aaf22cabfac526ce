#include "format/guess/guess.h"

#include "format/build/map_finish.h"
#include "format/check/semantic_checks.h"
#include "format/check/solver/level_graph.h"
#include "format/guess/census.h"
#include "format/guess/characters.h"
#include "format/guess/clues.h"
#include "format/guess/element_values.h"
#include "format/guess/holes.h"
#include "format/guess/map_lines.h"
#include "format/guess/player.h"
#include "format/guess/stand_ins.h"

static place place_of(const loader *l, const sorted_line *each) {
    return (place){&l->source, each->line, span_trim(each->line.text)};
}

static span first_word(span s) {
    return span_take_word(&s);
}

// A second map, or a paragraph whose lines all start alike, is one finding.
static bool continues(const sorted_line *each, const sorted_line *before) {
    if (before->line.number + 1 != each->line.number || before->kind != each->kind) {
        return false;
    }
    const span word = first_word(each->line.text);
    return each->kind == LINE_OTHER_ROW ||
           (each->kind == LINE_WORDS && word.length == 1 && !is_letter(*word.start) &&
            *word.start == *first_word(before->line.text).start);
}

static void skip_lines(loader *l, const sorted_line *first, size_t count) {
    const place whole = place_of(l, first);
    if (first->kind == LINE_OTHER_ROW) {
        diagnose(&l->diag, RULE_MAP_BLANK_LINE, whole, "these rows stand apart from the map");
        advise(&l->diag, "delete them: a scene has one map");
    } else {
        const place word = place_at(whole, first_word(whole.at));
        diagnose(&l->diag, RULE_ELEMENT_UNKNOWN, place_from_start(word), "'%.*s' is not an element",
                 SPAN_ARGS(word.at));
        advise(&l->diag, "delete it, or start it with # to make it a comment");
    }
    if (count > 1) {
        guessed(&l->diag, "%zu lines are skipped", count);
    } else {
        guessed(&l->diag, "the line is skipped");
    }
}

static void check_gap(loader *l, const rows *all, const sorted_line *each) {
    const uint32_t previous = each[-1].line.number;
    if (all->count > 0 && previous + 1 < each->line.number) {
        diagnose(&l->diag, RULE_MAP_BLANK_LINE, place_of(l, each),
                 "a blank line comes before this row of the map");
        guessed(&l->diag, "the rows are joined");
        advise(&l->diag, "delete the blank line");
    }
}

static bool read_row(loader *l, guesses *g, const sorted_line *each) {
    if (g->rows.count > 0) {
        check_gap(l, &g->rows, each);
    }
    return rows_add_cells(l, &g->rows, each->line);
}

static void read_element(loader *l, guesses *g, const sorted_line *each) {
    if (g->rows.count > 0 && *span_trim(each->line.text).start != '#') {
        const place word = place_at(place_of(l, each), first_word(each->line.text));
        diagnose(&l->diag, RULE_ELEMENT_AFTER_MAP, place_from_start(word),
                 "%.*s comes after the start of the map", SPAN_ARGS(word.at));
        guessed(&l->diag, "it is read as if it stood above");
        advise(&l->diag, "move it above the map");
    }
    header_read_element(l, &g->header, each->line);
}

static bool read_layers(loader *l, guesses *g, const sorted_line *each) {
    if (g->rows.count == 0) {
        layer_heading_reject_misplaced(&l->diag, place_of(l, each));
        guessed(&l->diag, "it is read as if it stood below");
    }
    lines cursor = {each->layers, .taken = each->line.number - 1};
    return layers_gather(l, &g->header, &cursor, g->layers);
}

// False past a limit.
static bool read_lines(loader *l, guesses *g, clues *found, sorted_lines all) {
    for (size_t i = 0; i < all.count;) {
        const sorted_line *each = &all.items[i++];
        if (each->kind == LINE_ROW) {
            if (!read_row(l, g, each)) {
                return false;
            }
        } else if (each->kind == LINE_LAYERS) {
            if (!read_layers(l, g, each)) {
                return false;
            }
        } else if (each->kind == LINE_ELEMENT) {
            read_element(l, g, each);
        } else if (each->kind == LINE_UNKNOWN_ELEMENT) {
            clues_add(l, found, place_of(l, each));
        } else {
            while (i < all.count && continues(&all.items[i], &all.items[i - 1])) {
                i++;
            }
            skip_lines(l, each, (size_t)(all.items + i - each));
        }
    }
    return true;
}

void guess_read(loader *l) {
    guesses *g = l->guesses = arena_alloc_zeroed(l->scratch, 1, sizeof *g);
    sorted_lines all;
    if (!g || !map_lines_sort(l, &all)) {
        return;
    }
    g->header.repair = elements_repair;
    g->rows = (rows){.source = &l->source, .column_step = 1, .tab_width = GUESSED_TAB_WIDTH};
    clues found = {0};
    l->diag.guess = "what is faulty is left out";
    header_read_given_legends(l, &g->header);
    if (!read_lines(l, g, &found, all)) {
        return;
    }
    header_finish(l, &g->header);
    if (g->rows.count == 0) {
        cells_reject_missing_map(l, &g->rows);
        return;
    }
    if (!census_take(l, g)) {
        return;
    }
    player_find_letter(l, g);
    clues_apply_to_elements(l, g, &found);
    elements_refine(l, g);
    characters_decide(l, g, &found);
    clues_report(l, &found);
    player_settle(l, g);
    holes_close(l, g);
    census_count_tiles(l);
    semantic_checks_run(l, &g->header);
    stand_ins_fill(l, g);
    map_finish(l, &g->header, &g->rows, g->layers);
    semantic_checks_count(l, &g->rows);
    if (l->graph_storage && !loader_has_failed(l) && l->diag.errors == 0) {
        l->graph = level_graph_build(l, l->graph_storage, &g->rows, &g->map);
    }
}
