#include "format/parse/layer_heading.h"

#include "base/edit_distance.h"
#include "base/fixed.h"

const char *const layer_names[LAYER_COUNT] = {"FLOORS", "CEILINGS"};

static span take_letters(span *s) {
    size_t count = 0;
    while (count < s->length && is_letter(s->start[count])) {
        count++;
    }
    return span_take(s, count);
}

static bool is_number(span s) {
    fixed unused;
    return fixed_parse(s, &unused);
}

static bool next_line_has_dot(lines cursor) {
    line next;
    return lines_next(&cursor, &next) && span_has_any(next.text, ".");
}

bool layer_heading_is_exact(const layer_heading *heading) {
    const char *end = span_end(heading->name);
    const span gap = span_between(end, heading->step.start);
    return span_equals(heading->name, layer_names[heading->id]) && span_trim(gap).length == 0 &&
           (gap.length > 0 || heading->step.length == 0);
}

// Other programs number the storeys of a map with lines such as "FLOOR 2".
static bool is_meant(const layer_heading *heading, const lines *after) {
    const char *known = layer_names[heading->id];
    if (span_equals_any_case(heading->name, known)) {
        return heading->step.length == 0 || is_number(heading->step);
    }
    return is_number(heading->step) && spelling_distance(heading->name, span_of(known)) <= 2 &&
           (span_has_any(heading->step, ".") || next_line_has_dot(*after));
}

layer_heading layer_heading_of(span content, const lines *after) {
    span_take_blanks(&content);
    layer_heading heading = {.name = take_letters(&content)};
    if (heading.name.length == 0) {
        return (layer_heading){.id = LAYER_COUNT};
    }
    span_take_blanks(&content);
    span_take(&content, span_starts_with(content, ":") || span_starts_with(content, "="));
    heading.step = span_trim(content);
    while (heading.id < LAYER_COUNT && !layer_heading_is_exact(&heading) &&
           !is_meant(&heading, after)) {
        heading.id++;
    }
    return heading;
}

static bool has_only_heights(span s) {
    for (size_t i = 0; i < s.length; i++) {
        const char c = s.start[i];
        if (!is_blank(c) && c != '.' && !is_digit(c) && (c < 'a' || c > 'z')) {
            return false;
        }
    }
    return true;
}

// The map may follow with no blank line between. Its top row of 1s could be heights, so in that
// case the layer ends at its last row with a dot.
static void skip_rows(lines *cursor) {
    lines ahead = *cursor;
    lines before = ahead;
    bool has_begun = false;
    for (line each; lines_next(&ahead, &each); before = ahead) {
        const span content = span_trim(each.text);
        if ((has_begun && content.length == 0) ||
            layer_heading_of(content, &ahead).id < LAYER_COUNT) {
            break;
        }
        if (!has_only_heights(content)) {
            return;
        }
        has_begun = content.length > 0;
        *cursor = span_has_any(content, ".") ? ahead : *cursor;
    }
    *cursor = before;
}

bool layer_heading_skip_misplaced(span content, lines *after) {
    const layer_heading heading = layer_heading_of(content, after);
    if (heading.id == LAYER_COUNT || !is_number(heading.step)) {
        return false;
    }
    skip_rows(after);
    return true;
}

void layer_heading_reject_misplaced(diag *d, place whole) {
    span rest = whole.at;
    span_take_blanks(&rest);
    const place name = place_from_start(place_at(whole, take_letters(&rest)));
    diagnose(d, RULE_ELEMENT_UNKNOWN, name,
             whole.source->is_legend ? "a legend cannot hold a layer of heights"
                                     : "this layer of heights stands above the map");
    if (!diag_allows(d, RULE_DIALECT_EXTENDED)) {
        advise(d, "these rules have no layers: delete it and its rows");
    } else {
        advise(d, "move it and its rows below %s map",
               whole.source->is_legend ? "a scene's" : "the");
    }
}
