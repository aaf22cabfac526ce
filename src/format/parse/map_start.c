#include "format/parse/map_start.h"

#include <string.h>

#include "base/utf8.h"
#include "format/parse/elements.h"
#include "format/parse/line_shape.h"

static size_t count_cells(const cub_scene *scene, span s) {
    size_t count = 0;
    for (size_t i = 0; i < s.length; i++) {
        const uint8_t c = (uint8_t)s.start[i];
        count += scene->tiles[c].kind != TILE_UNDECLARED || c == '\t';
    }
    return count;
}

bool map_start_has_only_cells(const cub_scene *scene, span s) {
    return count_cells(scene, s) == s.length;
}

bool map_start_lacks_first_wall(const cub_scene *scene, span s) {
    const span content = span_trim(s);
    return span_ends_with(content, "11") && count_cells(scene, content) > content.length / 2;
}

static span first_word(span s) {
    return span_take_word(&s);
}

static bool is_element(span s) {
    return element_named(first_word(s)) < ELEMENT_COUNT;
}

// `#` and a blank start a comment, even where `#` is a tile.
static bool is_valid_row(const cub_scene *scene, span s) {
    return map_start_has_only_cells(scene, s) && !span_equals(first_word(s), "#");
}

// Takes the next line, trimmed. It is empty if that line is blank, an element or words. A line that
// ends in 1, or has `wall` at both ends, is not words.
static span take_row(const cub_scene *scene, lines *cursor, char wall) {
    line next = {span_of(""), 0};
    lines_next(cursor, &next);
    const span content = span_trim(next.text);
    const bool is_words = line_shape_has_word(content) && !span_ends_with(content, "1") &&
                          !(*content.start == wall && span_end(content)[-1] == wall);
    const bool is_other =
        !map_start_has_only_cells(scene, next.text) && (is_element(next.text) || is_words);
    return is_other ? span_of("") : content;
}

static bool is_solid_wall(span s) {
    return !span_has_any(s, "0NSEW") && span_starts_with(s, "1");
}

// Such as 1X111 or "1111 # top", and not 0_SPEED 3 or 1920 1080.
static bool is_faulty_row(const cub_scene *scene, span content, lines after) {
    const bool is_alone = first_word(content).length == content.length;
    const bool is_last = after.rest.length == 0;
    lines further = after;
    const span second = take_row(scene, &further, CELL_WALL);
    if (second.length > 0 && !is_solid_wall(second) && *second.start != '0' &&
        take_row(scene, &further, CELL_WALL).length > 0) {
        return true; // the rows below need this one to close them
    }
    const bool is_mostly_cells = count_cells(scene, first_word(content)) * 2 > content.length;
    return !line_shape_has_word(content) && !line_shape_is_path(content) &&
           (is_alone ? is_mostly_cells || is_last || second.length > 0
                     : span_starts_with(content, "1 1") || span_starts_with(content, "111"));
}

// Such as F220,100,0, which lacks only a space.
static bool is_joined_color(span content) {
    const span identifier = span_take(&content, 1);
    return span_has_any(identifier, "FCfc") && !span_starts_with(content, ",") &&
           span_has_any(content, ",") && is_digit(span_end(content)[-1]);
}

// One word such as 2222 or +--+, or spaced cells such as "2 2 2".
static bool may_be_wall(span content) {
    if (line_shape_has_word(content) || line_shape_is_path(content) || is_joined_color(content)) {
        return false;
    }
    span rest = content;
    const span first = utf8_take(&rest);
    span_take_blanks(&rest);
    return first_word(content).length == content.length ||
           (rest.length >= first.length && memcmp(rest.start, first.start, first.length) == 0);
}

// Just after the last N, S, E or W, or the start of `s` if it has none.
static const char *end_of_last_player(span s) {
    while (s.length > 0 && !strchr("NSEW", s.start[s.length - 1])) {
        s.length--;
    }
    return span_end(s);
}

static void look_ahead(const cub_scene *scene, map_start *ahead, lines cursor) {
    const char *players_end =
        ahead->players_end ? ahead->players_end : end_of_last_player(cursor.rest);
    *ahead = (map_start){.number = UINT32_MAX, .players_end = players_end};
    for (line each; lines_next(&cursor, &each);) {
        if (span_trim(each.text).length == 0) {
            ahead->blank_before = each.number;
            continue;
        }
        ahead->is_element = is_element(each.text);
        if (ahead->is_element || is_valid_row(scene, each.text) ||
            (line_shape_starts_with_cell(each.text) && !line_shape_has_word(each.text))) {
            ahead->number = each.number;
            ahead->has_player = each.text.start < players_end;
            return;
        }
    }
}

// The top of a map whose walls are a character that was never declared.
static bool is_undeclared_wall(const loader *l, map_start *ahead, line first, lines after) {
    const span content = span_trim(first.text);
    if (!may_be_wall(content)) {
        return false;
    }
    lines further = after;
    const span second = take_row(l->scene, &further, *content.start);
    if (second.length == 0 || is_solid_wall(second) ||
        (line_shape_starts_with_cell(second) && map_start_lacks_first_wall(l->scene, content))) {
        return false;
    }
    if (ahead->number <= first.number) {
        look_ahead(l->scene, ahead, after);
    }
    if (ahead->number == UINT32_MAX) {
        return *second.start == *content.start || span_has_any(second, "0NSEW");
    }
    // A comment or a skipped line is no fault, so it must never spoil a map that may be valid.
    const bool may_be_skipped =
        *content.start == '#' || l->diag.levels.of[RULE_ELEMENT_UNKNOWN] != CUB_ERROR;
    return !ahead->is_element && ahead->blank_before < first.number &&
           !(may_be_skipped && ahead->has_player);
}

bool map_start_is_at(const loader *l, map_start *ahead, place whole, lines after) {
    if (is_valid_row(l->scene, whole.at)) {
        return true;
    }
    if (line_shape_starts_with_cell(whole.at)) {
        return is_faulty_row(l->scene, span_trim(whole.at), after);
    }
    return !whole.source->is_legend && is_undeclared_wall(l, ahead, whole.line, after);
}
