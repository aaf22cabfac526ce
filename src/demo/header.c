#include "demo/header.h"

#include "base/difficulty_names.h"
#include "base/lookalike.h"
#include "base/path.h"
#include "base/utf8.h"
#include "demo/quote.h"
#include "demo/statement.h"
#include "format/files/file.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

typedef struct settings_reader {
    header *header;
    loader *loader;
    diag *diag;
    place seen[KEYWORD_COUNT]; // the first line of each kind; its number is 0 until then
    cub_rules rules;
    bool guess;
    cub_override *overrides;
    size_t override_count, override_capacity;
    const char **legends;
    size_t legend_count, legend_capacity;
} settings_reader;

// signature = "cub3D-demo" ("1" | "2")
static bool read_signature(header *h, diag *d, place *first) {
    *first = place_whole(&h->source);
    statement_next(&h->cursor, &h->source, first);
    place rest = *first;
    const place word = statement_take_word(&rest);
    if (!span_equals(word.at, DEMO_SIGNATURE)) {
        diagnose(d, RULE_DEMO_INVALID, word, "this is not a demo");
        advise(d, "a demo begins with the line '" DEMO_SIGNATURE " %d'", DEMO_VERSION);
        return false;
    }
    const place digits = statement_take_word(&rest);
    if (!span_to_u32(digits.at, &h->version) || h->version < 1 || h->version > DEMO_VERSION) {
        diagnose(d, RULE_DEMO_INVALID, digits, "this cub3D reads demos of versions 1 to %d",
                 DEMO_VERSION);
        advise(d, "%swrite '" DEMO_SIGNATURE " %d'",
               h->version > DEMO_VERSION ? "use a newer cub3D, or " : "", DEMO_VERSION);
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

const char *header_read_path(const header *h, loader *l, place rest) {
    text given = {.storage = h->storage};
    if (!quote_read(&l->diag, rest, &given)) {
        text_release(&given);
        return NULL;
    }
    text path = {.storage = h->storage};
    if (!span_starts_with(text_span(&given), "/") && !stock_is_named(text_span(&given))) {
        text_add(&path, path_folder(span_of(h->source.path)));
    }
    text_add(&path, text_span(&given));
    text_release(&given);
    const file f = file_inspect(l, text_string(&path));
    if (stock_is_named(span_of(f.path))) {
        file_reject(l, &f, RULE_SCENE_UNREADABLE, place_at(rest, span_trim(rest.at)));
    } else if (!file_is_regular(&f)) {
        diagnose(&l->diag, RULE_SCENE_UNREADABLE, place_at(rest, span_trim(rest.at)),
                 "there is no file '%s' that can be read", f.path);
        advise_on_missing(&l->diag, span_trim(rest.at));
    }
    return f.path;
}

static void add_legend(settings_reader *r, const char *path) {
    const char **grown = arena_grow(r->header->storage, r->legends, &r->legend_capacity,
                                    r->legend_count + 1, sizeof *grown);
    if (grown) {
        r->legends = grown;
        r->legends[r->legend_count++] = path;
    }
}

static void add_override(settings_reader *r, cub_override change) {
    cub_override *grown = arena_grow(r->header->storage, r->overrides, &r->override_capacity,
                                     r->override_count + 1, sizeof *grown);
    if (grown) {
        r->overrides = grown;
        r->overrides[r->override_count++] = change;
    }
}

static void read_override(settings_reader *r, place rest, cub_level level) {
    const place word = statement_take_word(&rest);
    cub_override change = {span_equals(word.at, "warnings") ? "warnings" : NULL, level};
    for (rule each = 0; each < RULE_COUNT; each++) {
        if (span_equals(word.at, rule_table[each].code) &&
            (rule_table[each].disputed || level == CUB_ERROR)) {
            change.code = rule_table[each].code;
        }
    }
    if (!change.code) {
        diagnose(r->diag, RULE_DEMO_INVALID, word, "'%.*s' is not a rule whose level can change",
                 SPAN_ARGS(word.at));
        advise(r->diag, "'cub3D explain' lists the rules");
    } else if (statement_end(r->diag, rest)) {
        add_override(r, change);
    }
}

static void read_rules(settings_reader *r, place rest) {
    const place word = statement_take_word(&rest);
    for (cub_rules set = 0; set <= CUB_RULES_FLOOD; set++) {
        if (span_equals(word.at, rules_names[set])) {
            r->rules = set;
            statement_end(r->diag, rest);
            return;
        }
    }
    diagnose(r->diag, RULE_DEMO_INVALID, word, "'%.*s' is not a rule set", SPAN_ARGS(word.at));
    advise(r->diag, "use default, subject, strict or flood");
}

static void read_difficulty(settings_reader *r, place rest) {
    const place word = statement_take_word(&rest);
    for (size_t i = 0; difficulty_names[i]; i++) {
        if (span_equals(word.at, difficulty_names[i])) {
            r->header->difficulty = (cub_difficulty)i;
            statement_end(r->diag, rest);
            return;
        }
    }
    diagnose(r->diag, RULE_DEMO_INVALID, word, "'%.*s' is not a difficulty", SPAN_ARGS(word.at));
    advise(r->diag, "use easy, normal or hard");
}

static void read_from(settings_reader *r, place word, place rest) {
    if (r->header->version < 2) {
        diagnose(r->diag, RULE_DEMO_INVALID, word, "a demo of version 1 cannot start from a save");
        advise(r->diag, "begin it with the line '" DEMO_SIGNATURE " %d'", DEMO_VERSION);
    }
    r->header->from = header_read_path(r->header, r->loader, rest);
}

// setting = ("scene" | "from" | "legend") path | "rules" set | "guess" |
//           "difficulty" name | ("allow" | "warn" | "deny") code
static void read_setting(settings_reader *r, keyword k, place rest) {
    const place word = statement_take_word(&rest);
    const keyword slot = k == KEYWORD_FROM ? KEYWORD_SCENE : k; // either says where to start
    if (r->seen[slot].line.number == 0) {
        r->seen[slot] = word;
    } else if (slot == KEYWORD_SCENE || slot == KEYWORD_RULES || slot == KEYWORD_DIFFICULTY) {
        diagnose(r->diag, RULE_DEMO_INVALID, word, "'%.*s' was already given",
                 SPAN_ARGS(r->seen[slot].at));
        cite(r->diag, r->seen[slot], word);
        advise(r->diag, "keep one of the two");
        return;
    }
    if (k == KEYWORD_SCENE) {
        r->header->scene = header_read_path(r->header, r->loader, rest);
    } else if (k == KEYWORD_FROM) {
        read_from(r, word, rest);
    } else if (k == KEYWORD_LEGEND) {
        add_legend(r, header_read_path(r->header, r->loader, rest));
    } else if (k == KEYWORD_RULES) {
        read_rules(r, rest);
    } else if (k == KEYWORD_DIFFICULTY) {
        read_difficulty(r, rest);
    } else if (k == KEYWORD_GUESS) {
        r->guess = statement_end(r->diag, rest);
    } else {
        read_override(r, rest, (cub_level)k);
    }
}

static bool read_settings(settings_reader *r) {
    lines ahead = r->header->cursor;
    place statement;
    for (size_t count = 0; statement_next(&ahead, &r->header->source, &statement); count++) {
        const keyword k = statement_keyword(statement);
        if (k > KEYWORD_SCENE) {
            break;
        }
        if (count == LIMIT_DEMO_SETTINGS) {
            diagnose(r->diag, RULE_LIMIT, statement, "the limit on a demo's header is %d lines",
                     LIMIT_DEMO_SETTINGS);
            advise(r->diag, "remove those that repeat others");
            return false;
        }
        read_setting(r, k, statement);
        r->header->cursor = ahead;
    }
    return true;
}

// The caller's choices come last, so that they count over the demo's.
static void merge_options(settings_reader *r, cub_scene_options *options) {
    for (size_t i = 0; i < options->override_count; i++) {
        add_override(r, options->overrides[i]);
    }
    for (size_t i = 0; i < options->legend_count; i++) {
        add_legend(r, options->legends[i]);
    }
    options->rules = options->rules == CUB_RULES_DEFAULT ? r->rules : options->rules;
    options->guess |= r->guess;
    options->overrides = r->overrides;
    options->override_count = r->override_count;
    options->legends = r->legends;
    options->legend_count = r->legend_count;
}

loader header_loader(header *h, const diag *d) {
    h->batch = batch_of(h->storage, NULL, 0);
    return (loader){
        .scratch = h->storage,
        .setting = {.reader = h->options.reader, .stock = h->options.stock, .batch = &h->batch},
        .diag = *d,
    };
}

bool header_open(header *h, loader *l, rule unreadable) {
    source *s = &h->source;
    if (!h->contents.start) {
        const file f = file_inspect(l, s->path);
        s->path = f.path;
        if (!file_read(l, &f, unreadable, place_whole(s), &h->contents)) {
            return false;
        }
    } else if (h->contents.length > LIMIT_FILE_BYTES) {
        file_reject_size(l, &(file){s->path, {.size = h->contents.length}}, place_whole(s));
        return false;
    }
    s->text = h->contents;
    if (span_starts_with(s->text, BYTE_ORDER_MARK)) {
        span_take(&s->text, sizeof BYTE_ORDER_MARK - 1);
    }
    h->cursor = lines_of(s->text);
    return true;
}

bool header_read_settings(header *h, loader *l) {
    settings_reader r = {.header = h, .loader = l, .diag = &l->diag};
    const bool is_whole = read_settings(&r);
    merge_options(&r, &h->options);
    return is_whole;
}

static void check_demo_difficulty(const settings_reader *r) {
    const place word = r->seen[KEYWORD_DIFFICULTY];
    if (word.line.number > 0 && r->header->version < 2) {
        diagnose(r->diag, RULE_DEMO_INVALID, word, "a demo of version 1 has no difficulty");
        advise(r->diag, "begin it with the line '" DEMO_SIGNATURE " %d'", DEMO_VERSION);
    } else if (word.line.number > 0 && r->header->from) {
        diagnose(r->diag, RULE_DEMO_INVALID, word, "the save decides the difficulty");
        cite(r->diag, r->seen[KEYWORD_SCENE], word);
        advise(r->diag, "delete this line");
    }
}

// header = signature setting*
bool header_read_demo(header *h, loader *l) {
    settings_reader r = {.header = h, .loader = l, .diag = &l->diag};
    place first;
    if (!read_signature(h, r.diag, &first) || !read_settings(&r)) {
        return false;
    }
    if (r.seen[KEYWORD_SCENE].line.number == 0) {
        diagnose(r.diag, RULE_DEMO_INVALID, first, "the header names no scene");
        advise(r.diag, "follow this with a line such as 'scene maze.cub'");
    }
    check_demo_difficulty(&r);
    merge_options(&r, &h->options);
    return true;
}
