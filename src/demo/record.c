#include "demo/record.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "demo/quote.h"
#include "demo/words.h"

enum { LONGEST_PIECE = 80 };

static bool put(void *recorder, const void *bytes, size_t count) {
    cub_recorder *r = recorder;
    r->size += count;
    r->failed = r->failed || !r->sink.write(r->sink.context, bytes, count);
    return !r->failed;
}

PRINTF_LIKE(2) static void print(cub_recorder *r, const char *format, ...) {
    char piece[LONGEST_PIECE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(piece, sizeof piece, format, arguments);
    va_end(arguments);
    put(r, piece, strlen(piece));
}

static void print_path(cub_recorder *r, keyword k, const char *path) {
    print(r, "%s ", keyword_names[k]);
    quote_write(span_of(path), (cub_sink){put, r});
    print(r, "\n");
}

void record_header(cub_recorder *r, const char *scene, const cub_scene_options *options) {
    print(r, DEMO_SIGNATURE " %d\n", DEMO_VERSION);
    print_path(r, KEYWORD_SCENE, scene);
    for (size_t i = 0; i < options->legend_count; i++) {
        print_path(r, KEYWORD_LEGEND, options->legends[i]);
    }
    if (options->rules != CUB_RULES_DEFAULT) {
        print(r, "%s %s\n", keyword_names[KEYWORD_RULES], rules_names[options->rules]);
    }
    for (size_t i = 0; i < options->override_count; i++) {
        const cub_override change = options->overrides[i];
        print(r, "%s %s\n", keyword_names[change.level], change.code);
    }
}

// Exactly, since CUB_UNIT is a power of ten.
static void print_axis(cub_recorder *r, const input_word *axis, int32_t amount) {
    assert(amount >= -axis->most && amount <= axis->most);
    print(r, " %s=%s%d", axis->name, amount < 0 ? "-" : "", abs(amount) / CUB_UNIT);
    int fraction = abs(amount) % CUB_UNIT;
    print(r, "%s", fraction > 0 ? "." : "");
    for (int weight = CUB_UNIT / 10; fraction > 0; weight /= 10) {
        print(r, "%d", fraction / weight);
        fraction %= weight;
    }
}

void record_end_line(cub_recorder *r) {
    if (r->repeats == 0) {
        return;
    }
    print(r, "%" PRIu32, r->repeats);
    for (size_t i = 0; input_word_at(i); i++) {
        const input_word *word = input_word_at(i);
        if (r->held.buttons & word->button) {
            print(r, " %s", word->name);
        } else if (!word->button && *input_axis(&r->held, word) != 0) {
            print_axis(r, word, *input_axis(&r->held, word));
        }
    }
    print(r, "\n");
    r->repeats = 0;
}

void record_tick(cub_recorder *r, cub_input input) {
    if (memcmp(&input, &r->held, sizeof input) != 0) {
        record_end_line(r);
    }
    r->held = input;
    r->repeats++;
    r->ticks++;
}

void record_scene_hash(cub_recorder *r, uint64_t hash) {
    record_end_line(r);
    print(r, "%s %016" PRIx64 "\n", keyword_names[KEYWORD_SCENE_HASH], hash);
}

void record_game_hash(cub_recorder *r, uint64_t hash) {
    record_end_line(r);
    print(r, "%s %016" PRIx64 "\n", keyword_names[KEYWORD_HASH], hash);
}
