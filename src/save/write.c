#include <inttypes.h>
#include <stdio.h>

#include "base/hash.h"
#include "demo/quote.h"
#include "demo/record.h"
#include "game/fields.h"
#include "game/hash.h"
#include "game/state_memory.h"
#include "save/save.h"

// A line takes no further record once it has this many numbers.
enum { NUMBERS_A_LINE = 24 };

typedef struct summing_sink {
    cub_sink sink;
    uint64_t checksum;
} summing_sink;

// Line ends are left out, so that a save survives a change to CRLF.
static bool add_to_sum(void *context, const void *bytes, size_t count) {
    summing_sink *s = context;
    for (const uint8_t *b = bytes; b < (const uint8_t *)bytes + count; b++) {
        s->checksum = *b == '\n' ? s->checksum : hash_byte(s->checksum, *b);
    }
    return s->sink.write(s->sink.context, bytes, count);
}

// Returns how many numbers it wrote.
static size_t write_record(record_writer *out, const record_type *type, const void *record) {
    size_t count = 0;
    for (const field *f = type->fields; f < type->fields + type->field_count; f++) {
        for (size_t element = 0; element < f->count; element++, count++) {
            record_print(out, " %" PRId64, field_get(f, record, element));
        }
    }
    return count;
}

// Records that follow each other share a line, and those that are all zeros are left out.
static void write_part(record_writer *out, const cub_game *game, part p) {
    const uint32_t length = game->layout.lengths[p];
    for (uint32_t next = record_next_used(game, p, 0); next < length && !out->failed;) {
        record_print(out, "%s %" PRIu32 ":", record_types[p].name, next);
        uint32_t index;
        size_t numbers = 0;
        do {
            index = next;
            numbers += write_record(out, &record_types[p], record_at(game, p, index));
            next = record_next_used(game, p, index + 1);
        } while (next == index + 1 && next < length && numbers < NUMBERS_A_LINE);
        record_print(out, "\n");
    }
}

bool save_write(const cub_game *game, const char *scene, const char *level,
                const cub_scene_options *options, cub_sink sink) {
    summing_sink summed = {sink, HASH_START};
    record_writer out = {.sink = {add_to_sum, &summed}};
    record_print(&out, SAVE_SIGNATURE " %d\n", SAVE_VERSION);
    record_settings(&out, KEYWORD_SCENE, scene, options);
    record_difficulty(&out, (cub_difficulty)game->state->difficulty);
    record_quoted(&out, "level", level);
    record_scene_hash(&out, hash_scene(game->scene));
    record_print(&out, "names %" PRIu32 "\n", game_name_count(game));
    if (game->scene->title[0]) {
        record_quoted(&out, "title", game->scene->title);
    }
    if (game->previous_title[0]) {
        record_quoted(&out, "previous-title", game->previous_title);
    }
    for (part p = 0; p < PART_COUNT; p++) {
        write_part(&out, game, p);
    }
    record_print(&out, "checksum %016" PRIx64 "\n", summed.checksum);
    return !out.failed;
}
