#include "demo/record.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/difficulty_names.h"
#include "demo/quote.h"
#include "diag/rules.h"

enum { LONGEST_PIECE = 80 };

static bool put(void *recorder, const void *bytes, size_t count) {
    record_writer *r = recorder;
    r->size += count;
    r->failed = r->failed || !r->sink.write(r->sink.context, bytes, count);
    return !r->failed;
}

void record_print(record_writer *r, const char *format, ...) {
    char piece[LONGEST_PIECE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(piece, sizeof piece, format, arguments);
    va_end(arguments);
    put(r, piece, strlen(piece));
}

void record_quoted(record_writer *r, const char *word, const char *value) {
    record_print(r, "%s ", word);
    quote_write(span_of(value), (cub_sink){put, r});
    record_print(r, "\n");
}

void record_settings(record_writer *r, keyword start, const char *path,
                     const cub_scene_options *options) {
    record_quoted(r, keyword_names[start], path);
    for (size_t i = 0; i < options->legend_count; i++) {
        record_quoted(r, keyword_names[KEYWORD_LEGEND], options->legends[i]);
    }
    if (options->rules != CUB_RULES_DEFAULT) {
        record_print(r, "%s %s\n", keyword_names[KEYWORD_RULES], rules_names[options->rules]);
    }
    if (options->guess) {
        record_print(r, "%s\n", keyword_names[KEYWORD_GUESS]);
    }
    for (size_t i = 0; i < options->override_count; i++) {
        const cub_override change = options->overrides[i];
        record_print(r, "%s %s\n", keyword_names[change.level], change.code);
    }
}

void record_header(record_writer *r, keyword start, const char *path,
                   const cub_scene_options *options) {
    record_print(r, DEMO_SIGNATURE " %d\n", DEMO_VERSION);
    record_settings(r, start, path, options);
}

void record_difficulty(record_writer *r, cub_difficulty difficulty) {
    if (difficulty != CUB_DIFFICULTY_NORMAL) {
        record_print(r, "%s %s\n", keyword_names[KEYWORD_DIFFICULTY], difficulty_names[difficulty]);
    }
}

// Exactly, since CUB_UNIT is a power of ten.
static void print_axis(record_writer *r, const input_word *axis, int32_t amount) {
    assert(amount >= -axis->most && amount <= axis->most);
    record_print(r, " %s=%s%d", axis->name, amount < 0 ? "-" : "", abs(amount) / CUB_UNIT);
    int fraction = abs(amount) % CUB_UNIT;
    record_print(r, "%s", fraction > 0 ? "." : "");
    for (int weight = CUB_UNIT / 10; fraction > 0; weight /= 10) {
        record_print(r, "%d", fraction / weight);
        fraction %= weight;
    }
}

void record_end_line(record_writer *r) {
    if (r->repeats == 0) {
        return;
    }
    record_print(r, "%" PRIu32, r->repeats);
    for (size_t i = 0; input_word_at(i); i++) {
        const input_word *word = input_word_at(i);
        if (r->held.buttons & word->button) {
            record_print(r, " %s", word->name);
        } else if (!word->button && *input_axis(&r->held, word) != 0) {
            print_axis(r, word, *input_axis(&r->held, word));
        }
    }
    record_print(r, "\n");
    r->repeats = 0;
}

void record_tick(record_writer *r, cub_input input) {
    if (memcmp(&input, &r->held, sizeof input) != 0) {
        record_end_line(r);
    }
    r->held = input;
    r->repeats++;
    r->ticks++;
}

void record_scene_hash(record_writer *r, uint64_t hash) {
    record_end_line(r);
    record_print(r, "%s %016" PRIx64 "\n", keyword_names[KEYWORD_SCENE_HASH], hash);
}

void record_game_hash(record_writer *r, uint64_t hash) {
    record_end_line(r);
    record_print(r, "%s %016" PRIx64 "\n", keyword_names[KEYWORD_HASH], hash);
}
