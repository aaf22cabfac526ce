#include "demo/statement.h"
#include "game/fields.h"
#include "save/save.h"

// number = "-"? digit+   (within 64 bits)
static bool parse_number(span s, int64_t *value) {
    const bool is_negative = span_take_char(&s, '-');
    const span digits = span_take_digits(&s);
    bool ok = digits.length > 0 && s.length == 0;
    *value = 0;
    for (size_t i = 0; ok && i < digits.length; i++) {
        const int digit = digits.start[i] - '0';
        ok = !__builtin_mul_overflow(*value, 10, value) &&
             !__builtin_add_overflow(*value, is_negative ? -digit : digit, value);
    }
    return ok;
}

static bool read_record(const record_type *type, place *rest, void *record, diag *d) {
    for (const field *f = type->fields; f < type->fields + type->field_count; f++) {
        for (size_t element = 0; element < f->count; element++) {
            const place word = statement_take_word(rest);
            int64_t value;
            if (!parse_number(word.at, &value) || value < f->least || value > f->most) {
                save_reject(d, word, "a number is missing, or out of its range");
                return false;
            }
            field_set(f, record, element, value);
        }
    }
    return true;
}

// records = part-name index ":" record+
static bool read_line(part p, place rest, cub_game *game, diag *d) {
    const place word = statement_take_word(&rest);
    span digits = word.at;
    uint32_t index;
    const bool has_index = span_to_u32(span_take_field(&digits, ':'), &index);
    do {
        if (!has_index || index >= game->layout.lengths[p]) {
            save_reject(d, word, "the level has no room for this record");
            return false;
        }
        if (!read_record(&record_types[p], &rest, record_at(game, p, index++), d)) {
            return false;
        }
    } while (rest.at.length > 0);
    return true;
}

void save_read_state(cub_save *save, diag *d) {
    const source *s = &save->header.source;
    lines cursor = save->header.cursor;
    place rest;
    if (!statement_next(&cursor, s, &rest) ||
        !span_equals(statement_take_word(&rest).at, record_types[PART_STATE].name) ||
        !span_equals(statement_take_word(&rest).at, "0:")) {
        save_reject(d, place_whole(s), "it has no 'state' line");
    } else if (read_record(&record_types[PART_STATE], &rest, &save->state, d) &&
               save->state.difficulty != (uint32_t)save->header.difficulty) {
        save_reject(d, place_whole(s), "its header and its state differ on the difficulty");
    }
}

bool save_read_records(const cub_save *save, part end, cub_game *game, diag *d) {
    const source *s = &save->header.source;
    lines cursor = save->header.cursor;
    for (place rest; statement_next(&cursor, s, &rest);) {
        const place name = statement_take_word(&rest);
        part p = 0;
        while (p < PART_COUNT && !span_equals(name.at, record_types[p].name)) {
            p++;
        }
        if (p == PART_COUNT && !span_equals(name.at, "checksum")) {
            save_reject(d, name, "a game has no such part");
            return false;
        }
        if (p < end && !read_line(p, rest, game, d)) {
            return false;
        }
    }
    return true;
}
