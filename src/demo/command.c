#include "demo/command.h"

#include "base/edit_distance.h"
#include "demo/statement.h"

enum { HASH_DIGITS = 16, DECIMALS = 6 };

static const input_word *input_named(span name) {
    size_t i = 0;
    while (input_word_at(i) && !span_equals(name, input_word_at(i)->name)) {
        i++;
    }
    return input_word_at(i);
}

static void reject_input(diag *d, place name) {
    diagnose(d, RULE_DEMO_INVALID, name, "there is no input '%.*s'", SPAN_ARGS(name.at));
    const char *meant = NULL;
    for (size_t i = 0; d->latest && input_word_at(i); i++) {
        const char *const rivals[] = {input_word_at(i)->name, meant};
        meant = spelling_nearest(name.at, rivals, meant ? 2 : 1);
    }
    if (meant) {
        advise(d, "did you mean '%s'?", meant);
        return;
    }
    advise(d, "use one of:");
    for (size_t i = 0; input_word_at(i); i++) {
        advise(d, " %s%s", input_word_at(i)->name, input_word_at(i)->button ? "" : "=N");
    }
}

// amount = "-"? digit+ ("." digit{1,6})?
static bool parse_amount(span s, int64_t *millionths) {
    const bool is_negative = span_take_char(&s, '-');
    uint32_t integer;
    uint32_t fraction = 0;
    if (!span_to_u32(span_take_digits(&s), &integer)) {
        return false;
    }
    if (span_take_char(&s, '.')) {
        const span digits = span_take_digits(&s);
        if (digits.length > DECIMALS || !span_to_u32(digits, &fraction)) {
            return false;
        }
        for (size_t i = digits.length; i < DECIMALS; i++) {
            fraction *= 10;
        }
    }
    *millionths = ((int64_t)integer * CUB_UNIT + fraction) * (is_negative ? -1 : 1);
    return s.length == 0;
}

static bool parse_axis(diag *d, place word, const input_word *axis, span value, cub_input *input) {
    int64_t amount;
    if (!parse_amount(value, &amount) || amount < -axis->most || amount > axis->most) {
        diagnose(d, RULE_DEMO_INVALID, word, "'%s' needs a number from -%d to %d", axis->name,
                 axis->most / CUB_UNIT, axis->most / CUB_UNIT);
        advise(d, "write it as in %s=0.25, with %d decimals at most", axis->name, DECIMALS);
        return false;
    }
    if (*input_axis(input, axis) != 0) {
        diagnose(d, RULE_DEMO_INVALID, word, "'%s' has a value on this line already", axis->name);
        advise(d, "keep one of the two");
        return false;
    }
    *input_axis(input, axis) = (int32_t)amount;
    return true;
}

// input = button | axis "=" amount
static bool parse_input(diag *d, place word, cub_input *input) {
    span value = word.at;
    const span name = span_take_field(&value, '=');
    const input_word *known = input_named(name);
    if (!known) {
        reject_input(d, place_at(word, name));
        return false;
    }
    if (!known->button) {
        return parse_axis(d, word, known, value, input);
    }
    if (name.length < word.at.length) {
        diagnose(d, RULE_DEMO_INVALID, word, "'%s' is a button, and takes no value", known->name);
        advise(d, "write '%s' alone", known->name);
        return false;
    }
    input->buttons |= known->button;
    return true;
}

static void reject_count(diag *d, place word) {
    diagnose(d, RULE_DEMO_INVALID, word, "'%.*s' is not a count of ticks", SPAN_ARGS(word.at));
    const char *meant = spelling_nearest(word.at, keyword_names, KEYWORD_COUNT);
    if (input_named(word.at)) {
        advise(d, "say how long it is held, as in '60 %.*s'", SPAN_ARGS(word.at));
    } else if (meant) {
        advise(d, "did you mean '%s'?", meant);
    } else {
        advise(d, "begin with a whole number, as in '60 forward', which takes a second");
    }
}

// ticks = digit+ input*
static bool parse_ticks(diag *d, place rest, command *c) {
    *c = (command){.kind = COMMAND_TICKS, .where = statement_take_word(&rest)};
    if (!span_to_u32(c->where.at, &c->ticks)) {
        reject_count(d, c->where);
        return false;
    }
    for (place word; (word = statement_take_word(&rest)).at.length > 0;) {
        if (!parse_input(d, word, &c->input)) {
            return false;
        }
    }
    return true;
}

// checkpoint = ("hash" | "scene-hash") hex-digit{16}
static bool parse_checkpoint(diag *d, place rest, command_kind kind, command *c) {
    statement_take_word(&rest);
    *c = (command){.kind = kind, .where = statement_take_word(&rest)};
    span digits = c->where.at;
    uint32_t high;
    uint32_t low;
    if (digits.length != HASH_DIGITS ||
        !span_hex_to_u32(span_take(&digits, HASH_DIGITS / 2), &high) ||
        !span_hex_to_u32(digits, &low)) {
        diagnose(d, RULE_DEMO_INVALID, c->where, "a hash has %d hexadecimal digits", HASH_DIGITS);
        advise(d, "copy it whole, or remove the line");
        return false;
    }
    c->hash = (uint64_t)high << 32 | low;
    return statement_end(d, rest);
}

// command = ticks | checkpoint
bool command_parse(diag *d, place statement, command *c) {
    const keyword k = statement_keyword(statement);
    switch (k) {
    case KEYWORD_COUNT:
        return parse_ticks(d, statement, c);
    case KEYWORD_SCENE_HASH:
        return parse_checkpoint(d, statement, COMMAND_SCENE_HASH, c);
    case KEYWORD_HASH:
        return parse_checkpoint(d, statement, COMMAND_GAME_HASH, c);
    default:
        diagnose(d, RULE_DEMO_INVALID, statement_take_word(&statement),
                 "'%s' belongs to the header, which has ended", keyword_names[k]);
        advise(d, "move this line above the first count or hash");
        return false;
    }
}
