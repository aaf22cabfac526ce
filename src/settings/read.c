#include <string.h>

#include "base/edit_distance.h"
#include "base/lookalike.h"
#include "base/utf8.h"
#include "demo/statement.h"
#include "format/parse/encoding.h"
#include "settings/bindings.h"
#include "settings/file.h"
#include "settings/values.h"

typedef struct reader {
    diag *diag;
    cub_settings settings;
    // The line that gave each, or 0.
    uint32_t setting_line[SETTING_COUNT], action_line[CUB_ACTION_COUNT];
} reader;

// The index of `word` in any letter case, or `count`.
static size_t find_name(span word, const char *const *names, size_t count) {
    size_t i = 0;
    while (i < count && !(names[i] && span_equals_any_case(word, names[i]))) {
        i++;
    }
    return i;
}

static void reject_name(diag *d, place word, const char *kind, const char *const *names,
                        size_t count) {
    diagnose(d, RULE_SETTINGS_INVALID, word, "there is no %s '%.*s'", kind, SPAN_ARGS(word.at));
    const char *nearest = NULL;
    unsigned least = SPELLING_TOO_FAR;
    for (size_t i = 0; d->latest && i < count; i++) {
        const unsigned distance = names[i] ? spelling_distance(word.at, span_of(names[i])) : least;
        nearest = distance < least ? names[i] : nearest;
        least = MIN(least, distance);
    }
    if (span_has_any(word.at, "=:,;\"")) {
        advise(d, "put only spaces between the words of a line");
    } else if (nearest) {
        advise(d, "did you mean '%s'?", nearest);
    } else {
        advise(d, "remove it, or see docs/settings.md for the %ss", kind);
    }
}

static bool check_end(diag *d, place rest) {
    const place extra = statement_take_word(&rest);
    if (extra.at.length > 0) {
        diagnose(d, RULE_SETTINGS_INVALID, extra, "'%.*s' is one word too many",
                 SPAN_ARGS(extra.at));
        advise(d, "remove it, or put # before a comment");
    }
    return extra.at.length == 0;
}

static bool check_is_first(diag *d, place name, uint32_t earlier_line) {
    if (earlier_line > 0) {
        diagnose(d, RULE_SETTINGS_INVALID, name, "'%.*s' is given already, on line %u",
                 SPAN_ARGS(name.at), earlier_line);
        advise(d, "keep one of the two lines");
    }
    return earlier_line == 0;
}

// A look-alike would make any other finding about its line puzzling. A comment may have one.
static bool check_is_plain(diag *d, place statement) {
    place rest = statement;
    while (statement_take_word(&rest).at.length > 0) {
    }
    const span odd = lookalike_find(span_between(statement.at.start, rest.at.start));
    if (odd.length > 0) {
        const lookalike_kind kind = lookalike_of(odd).kind;
        diagnose(d, RULE_SETTINGS_INVALID, place_at(statement, odd), "this line has %s (U+%04X)",
                 lookalike_name(kind), (unsigned)utf8_code(odd));
        advise(d, "%s", lookalike_remedy(kind));
    }
    return odd.length == 0;
}

// value = "on" | "off" | digit+ ("." digit+)?
static bool parse_value(const setting_def *def, span word, fixed *value) {
    if (def->type == SETTING_SWITCH) {
        *value = span_equals_any_case(word, "on") ? SETTING_ONE : 0;
        return *value || span_equals_any_case(word, "off");
    }
    return fixed_parse(word, value) && *value >= def->least && *value <= def->most &&
           (def->type == SETTING_DECIMAL || *value % SETTING_ONE == 0);
}

static void reject_value(diag *d, setting_id which, place word) {
    const setting_def *def = &setting_defs[which];
    if (word.at.length == 0) {
        diagnose(d, RULE_SETTINGS_INVALID, word, "%s has no value", def->name);
    } else {
        diagnose(d, RULE_SETTINGS_INVALID, word, "%s cannot be '%.*s'", def->name,
                 SPAN_ARGS(word.at));
    }
    if (def->type == SETTING_SWITCH) {
        advise(d, "use on or off");
    } else {
        advise(d, "use %s from %s to %s", def->type == SETTING_INTEGER ? "an integer" : "a number",
               setting_spell(which, def->least).text, setting_spell(which, def->most).text);
    }
    advise(d, ", as in '%s %s'", def->name, setting_spell(which, def->initial).text);
}

// setting = name value
static void read_setting(reader *r, setting_id which, place name, place rest) {
    const place word = statement_take_word(&rest);
    fixed value;
    if (!parse_value(&setting_defs[which], word.at, &value)) {
        reject_value(r->diag, which, word);
    } else if (check_end(r->diag, rest) && check_is_first(r->diag, name, r->setting_line[which])) {
        r->setting_line[which] = name.line.number;
        setting_set(&r->settings, which, value);
    }
}

// A control is taken from an action that has it only by default, but not from an earlier line.
static bool read_control(const reader *r, cub_settings *s, cub_action action, place word) {
    diag *d = r->diag;
    const cub_control control = control_named(word.at);
    const cub_action owner = bindings_find(s, control);
    if (control == CUB_NO_CONTROL) {
        reject_name(d, word, "control", control_names, CUB_CONTROL_LIMIT);
    } else if (control_fixed_use(control)) {
        diagnose(d, RULE_SETTINGS_INVALID, word, "'%s' always %s", control_names[control],
                 control_fixed_use(control));
        advise(d, "choose another key");
    } else if (owner == action) {
        return true;
    } else if (owner < CUB_ACTION_COUNT && r->action_line[owner] > 0) {
        diagnose(d, RULE_SETTINGS_INVALID, word, "'%s' is bound to %s already, on line %u",
                 control_names[control], action_names[owner], r->action_line[owner]);
        advise(d, "a control has one action, so remove it from one of the two lines");
    } else if (bindings_count(s, action) == CUB_CONTROLS_PER_ACTION) {
        diagnose(d, RULE_SETTINGS_INVALID, word, "an action has at most %d controls",
                 CUB_CONTROLS_PER_ACTION);
        advise(d, "remove this one, and any after it");
    } else {
        bindings_add(s, action, control);
        return true;
    }
    return false;
}

// binding = "bind" action control{0,6}
static void read_binding(reader *r, place rest) {
    const place name = statement_take_word(&rest);
    const cub_action action = (cub_action)find_name(name.at, action_names, CUB_ACTION_COUNT);
    if (name.at.length == 0) {
        diagnose(r->diag, RULE_SETTINGS_INVALID, name, "bind has no action");
        advise(r->diag, "give an action and its controls, as in 'bind jump space pad-a'");
        return;
    }
    if (action == CUB_ACTION_COUNT) {
        reject_name(r->diag, name, "action", action_names, CUB_ACTION_COUNT);
        return;
    }
    if (!check_is_first(r->diag, name, r->action_line[action])) {
        return;
    }
    cub_settings changed = r->settings;
    memset(changed.bindings[action], 0, sizeof changed.bindings[action]);
    for (place word; (word = statement_take_word(&rest)).at.length > 0;) {
        if (!read_control(r, &changed, action, word)) {
            return;
        }
    }
    r->settings = changed;
    r->action_line[action] = name.line.number;
}

// What a line may begin with: each setting in its order, and then "bind".
enum { WORD_BIND = SETTING_COUNT, WORD_COUNT };

typedef struct first_words {
    const char *names[WORD_COUNT];
} first_words;

static first_words list_first_words(void) {
    first_words words = {.names[WORD_BIND] = "bind"};
    for (setting_id which = 0; which < SETTING_COUNT; which++) {
        words.names[which] = setting_defs[which].name;
    }
    return words;
}

// statement = setting | binding
static void read_statement(reader *r, place rest) {
    const first_words known = list_first_words();
    const place name = statement_take_word(&rest);
    const size_t found = find_name(name.at, known.names, WORD_COUNT);
    if (found == WORD_COUNT) {
        reject_name(r->diag, name, "setting", known.names, WORD_COUNT);
    } else if (found == WORD_BIND) {
        read_binding(r, rest);
    } else {
        read_setting(r, (setting_id)found, name, rest);
    }
}

// signature = "cub3D-settings" "1"
static void read_signature(diag *d, place rest) {
    statement_take_word(&rest);
    const place digits = statement_take_word(&rest);
    uint32_t version = 0;
    if (!span_to_u32(digits.at, &version) || version == 0) {
        diagnose(d, RULE_SETTINGS_INVALID, digits, "this line needs a version");
        advise(d, "make it '" SETTINGS_SIGNATURE " %d'", SETTINGS_VERSION);
    } else if (version > SETTINGS_VERSION) {
        diagnose(d, RULE_SETTINGS_INVALID, digits,
                 "these settings are of version %.*s, and this cub3D reads version %d",
                 SPAN_ARGS(digits.at), SETTINGS_VERSION);
        advise(d, "use a newer cub3D, or delete the file to start again from the defaults");
        // What a later version has added is no fault of the file.
        d->report = NULL;
    } else {
        check_end(d, rest);
    }
}

// Returns false if the file is not worth reading any further.
static bool read_first_statement(reader *r, place statement) {
    place rest = statement;
    const place word = statement_take_word(&rest);
    if (span_equals_any_case(word.at, SETTINGS_SIGNATURE)) {
        read_signature(r->diag, statement);
        return true;
    }
    const bool is_known = find_name(word.at, list_first_words().names, WORD_COUNT) < WORD_COUNT;
    diagnose(r->diag, RULE_SETTINGS_INVALID, word,
             is_known ? "the first line is missing" : "this is not a settings file");
    advise(r->diag, "settings begin with the line '" SETTINGS_SIGNATURE " %d'", SETTINGS_VERSION);
    if (is_known) {
        read_statement(r, statement);
    }
    return is_known;
}

// file = (signature statement*)?
cub_settings settings_file_read(diag *d, const char *path, span bytes) {
    diag own = *d;
    reader r = {.diag = &own, .settings = settings_default()};
    source s = {.path = path, .text = bytes};
    bool goes_on = bytes.length <= LIMIT_SETTINGS_BYTES;
    if (!goes_on) {
        diagnose(&own, RULE_SETTINGS_INVALID, place_whole(&s),
                 "the file is larger than %d KiB, so it is not a settings file",
                 LIMIT_SETTINGS_BYTES >> 10);
        advise(&own, "move it away, to start again from the defaults");
    }
    goes_on = goes_on && !encoding_reject_format(&own, &s, RULE_SETTINGS_INVALID);
    encoding_take_bom(&s.text);
    lines cursor = lines_of(s.text);
    place statement;
    for (bool is_first = true; goes_on && statement_next(&cursor, &s, &statement);
         is_first = false) {
        if (!check_is_plain(&own, statement)) {
            continue;
        }
        if (is_first) {
            goes_on = read_first_statement(&r, statement);
        } else {
            read_statement(&r, statement);
        }
    }
    d->errors = own.errors;
    return r.settings;
}
