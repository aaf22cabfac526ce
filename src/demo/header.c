#include "demo/header.h"

#include "base/lookalike.h"
#include "base/path.h"
#include "base/utf8.h"
#include "demo/quote.h"
#include "demo/statement.h"
#include "format/files/file.h"

typedef struct header {
    cub_demo *demo;
    loader *loader;
    diag *diag;
    place seen[KEYWORD_COUNT]; // the first line of each kind; its number is 0 until then
    cub_rules rules;
    cub_override *overrides;
    size_t override_count, override_capacity;
    const char **legends;
    size_t legend_count, legend_capacity;
} header;

// signature = "cub3D-demo" "1"
static bool read_signature(cub_demo *demo, diag *d, place *first) {
    *first = place_whole(&demo->source);
    statement_next(&demo->cursor, &demo->source, first);
    place rest = *first;
    const place word = statement_take_word(&rest);
    if (!span_equals(word.at, DEMO_SIGNATURE)) {
        diagnose(d, RULE_DEMO_INVALID, word, "this is not a demo");
        advise(d, "a demo begins with the line '" DEMO_SIGNATURE " %d'", DEMO_VERSION);
        return false;
    }
    const place digits = statement_take_word(&rest);
    uint32_t version = 0;
    if (!span_to_u32(digits.at, &version) || version != DEMO_VERSION) {
        diagnose(d, RULE_DEMO_INVALID, digits, "this cub3D reads demos of version %d",
                 DEMO_VERSION);
        advise(d, "%swrite '" DEMO_SIGNATURE " %d'",
               version > DEMO_VERSION ? "use a newer cub3D, or " : "", DEMO_VERSION);
        return false;
    }
    statement_end(d, rest);
    return true;
}

static void advise_on_missing(diag *d, span path) {
    const span odd = lookalike_find(path);
    const lookalike_kind kind = odd.length > 0 ? lookalike_of(odd).kind : LOOKALIKE_NONE;
    if (kind != LOOKALIKE_NONE && kind != LOOKALIKE_LETTER) {
        advise(d, "the path has %s (U+%04X): %s", lookalike_name(kind), (unsigned)utf8_code(odd),
               span_end(odd) == span_end(path) ? "delete it" : lookalike_remedy(kind));
    } else if (span_starts_with(path, "'")) {
        advise(d, "write the path in double quotes, or without quotes");
    } else {
        advise(d, "a path in a demo starts from the demo's own folder");
    }
}

// Returns a path that works from the working directory, or NULL.
static const char *read_path(header *h, place rest) {
    text given = {.storage = &h->demo->memory};
    if (!quote_read(h->diag, rest, &given)) {
        text_release(&given);
        return NULL;
    }
    text path = {.storage = &h->demo->memory};
    if (!span_starts_with(text_span(&given), "/")) {
        text_add(&path, path_folder(span_of(h->demo->source.path)));
    }
    text_add(&path, text_span(&given));
    text_release(&given);
    const file f = file_inspect(h->loader, text_string(&path));
    if (!file_is_regular(&f)) {
        diagnose(h->diag, RULE_SCENE_UNREADABLE, place_at(rest, span_trim(rest.at)),
                 "there is no file '%s' that can be read", f.path);
        advise_on_missing(h->diag, span_trim(rest.at));
    }
    return f.path;
}

static void add_legend(header *h, const char *path) {
    const char **grown = arena_grow(&h->demo->memory, h->legends, &h->legend_capacity,
                                    h->legend_count + 1, sizeof *grown);
    if (grown) {
        h->legends = grown;
        h->legends[h->legend_count++] = path;
    }
}

static void add_override(header *h, cub_override change) {
    cub_override *grown = arena_grow(&h->demo->memory, h->overrides, &h->override_capacity,
                                     h->override_count + 1, sizeof *grown);
    if (grown) {
        h->overrides = grown;
        h->overrides[h->override_count++] = change;
    }
}

static void read_override(header *h, place rest, cub_level level) {
    const place word = statement_take_word(&rest);
    cub_override change = {span_equals(word.at, "warnings") ? "warnings" : NULL, level};
    for (rule r = 0; r < RULE_COUNT; r++) {
        if (span_equals(word.at, rule_table[r].code) &&
            (rule_table[r].disputed || level == CUB_ERROR)) {
            change.code = rule_table[r].code;
        }
    }
    if (!change.code) {
        diagnose(h->diag, RULE_DEMO_INVALID, word, "'%.*s' is not a rule whose level can change",
                 SPAN_ARGS(word.at));
        advise(h->diag, "'cub3D explain' lists the rules");
    } else if (statement_end(h->diag, rest)) {
        add_override(h, change);
    }
}

static void read_rules(header *h, place rest) {
    const place word = statement_take_word(&rest);
    for (cub_rules set = 0; set <= CUB_RULES_FLOOD; set++) {
        if (span_equals(word.at, rules_names[set])) {
            h->rules = set;
            statement_end(h->diag, rest);
            return;
        }
    }
    diagnose(h->diag, RULE_DEMO_INVALID, word, "'%.*s' is not a rule set", SPAN_ARGS(word.at));
    advise(h->diag, "use default, subject, strict or flood");
}

// setting = ("scene" | "legend") path | "rules" set | ("allow" | "warn" | "deny") code
static void read_setting(header *h, keyword k, place rest) {
    const place word = statement_take_word(&rest);
    if (h->seen[k].line.number == 0) {
        h->seen[k] = word;
    } else if (k == KEYWORD_SCENE || k == KEYWORD_RULES) {
        diagnose(h->diag, RULE_DEMO_INVALID, word, "'%s' was already given", keyword_names[k]);
        cite(h->diag, h->seen[k], word);
        advise(h->diag, "keep one of the two");
        return;
    }
    if (k == KEYWORD_SCENE) {
        h->demo->scene = read_path(h, rest);
    } else if (k == KEYWORD_LEGEND) {
        add_legend(h, read_path(h, rest));
    } else if (k == KEYWORD_RULES) {
        read_rules(h, rest);
    } else {
        read_override(h, rest, (cub_level)k);
    }
}

static bool read_settings(header *h) {
    lines ahead = h->demo->cursor;
    place statement;
    for (size_t count = 0; statement_next(&ahead, &h->demo->source, &statement); count++) {
        const keyword k = statement_keyword(statement);
        if (k > KEYWORD_SCENE) {
            break;
        }
        if (count == LIMIT_DEMO_SETTINGS) {
            diagnose(h->diag, RULE_LIMIT, statement, "the limit on a demo's header is %d lines",
                     LIMIT_DEMO_SETTINGS);
            advise(h->diag, "remove those that repeat others");
            return false;
        }
        read_setting(h, k, statement);
        h->demo->cursor = ahead;
    }
    return true;
}

// The caller's choices come last, so that they count over the demo's.
static void merge_options(header *h, cub_scene_options *options) {
    for (size_t i = 0; i < options->override_count; i++) {
        add_override(h, options->overrides[i]);
    }
    for (size_t i = 0; i < options->legend_count; i++) {
        add_legend(h, options->legends[i]);
    }
    options->rules = options->rules == CUB_RULES_DEFAULT ? h->rules : options->rules;
    options->overrides = h->overrides;
    options->override_count = h->override_count;
    options->legends = h->legends;
    options->legend_count = h->legend_count;
}

// header = signature setting*
bool demo_read_header(cub_demo *demo, loader *l) {
    header h = {.demo = demo, .loader = l, .diag = &l->diag};
    place first;
    if (!read_signature(demo, h.diag, &first) || !read_settings(&h)) {
        return false;
    }
    if (h.seen[KEYWORD_SCENE].line.number == 0) {
        diagnose(h.diag, RULE_DEMO_INVALID, first, "the header names no scene");
        advise(h.diag, "follow this with a line such as 'scene maze.cub'");
    }
    merge_options(&h, &demo->options);
    return true;
}
