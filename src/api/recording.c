// The public calls that record a demo.
#include "api/campaign.h"
#include "demo/record.h"
#include "demo/words.h"

enum {
    CHECKPOINT_TICKS = 2 * CUB_TICKS_PER_SECOND,
    ENDING_BYTES = 4096, // more than the last lines of a recording can take
};

struct cub_recording {
    arena memory; // holds the recording itself
    record_writer writer;
};

// Adds a last hash, unless the latest line is one.
static bool write_ending(record_writer *writer, const cub_game *game) {
    if (writer->repeats > 0 || writer->ticks == 0) {
        record_game_hash(writer, cub_game_hash(game));
    }
    return !writer->failed;
}

static cub_status begin(record_writer *writer, const cub_game *game,
                        const cub_recording_options *options, arena *scratch) {
    const char *start;
    cub_scene_options settings;
    const cub_status status =
        campaign_paths_from(game->campaign, options->path, scratch, &start, &settings);
    if (status != CUB_OK) {
        return status;
    }
    if (options->from) {
        start = campaign_path_from(game->campaign, options->path, options->from, scratch);
        settings.legend_count = 0; // the save names them
    }
    if (!start || scratch->failed) {
        return scratch->failed ? CUB_NO_MEMORY : CUB_BAD_ARGUMENT;
    }
    *writer = (record_writer){.sink = options->sink};
    record_header(writer, options->from ? KEYWORD_FROM : KEYWORD_SCENE, start, &settings);
    record_scene_hash(writer, cub_scene_hash(game->scene));
    return writer->failed ? CUB_WRITE_FAILED : CUB_OK;
}

cub_status cub_recording_create(const cub_game *game, const cub_recording_options *options,
                                cub_recording **recording) {
    *recording = NULL;
    if (!game || !game->campaign || !options || !options->sink.write ||
        (!options->from && cub_game_ticks(game) > 0)) {
        return CUB_BAD_ARGUMENT;
    }
    arena memory = {.allocator = game->memory.allocator};
    arena scratch = memory;
    cub_recording *made = arena_alloc(&memory, 1, sizeof *made);
    const cub_status status = made ? begin(&made->writer, game, options, &scratch) : CUB_NO_MEMORY;
    arena_release(&scratch);
    if (status == CUB_OK) {
        made->memory = memory;
        *recording = made;
    } else {
        arena_release(&memory);
    }
    return status;
}

void cub_recording_destroy(cub_recording *recording) {
    if (recording) {
        arena_release(&recording->memory);
    }
}

bool cub_recording_add(cub_recording *recording, const cub_input *input, const cub_game *game) {
    const cub_input held = input ? *input : (cub_input){0};
    record_writer *writer = &recording->writer;
    writer->failed |= !input_has_words(held);
    if (writer->failed) {
        return false;
    }
    record_tick(writer, held);
    if (writer->ticks % CHECKPOINT_TICKS == 0) {
        record_game_hash(writer, cub_game_hash(game));
    }
    return !writer->failed && writer->ticks < LIMIT_DEMO_TICKS &&
           writer->size < LIMIT_FILE_BYTES - ENDING_BYTES;
}

bool cub_recording_finish(cub_recording *recording, const cub_game *game) {
    return write_ending(&recording->writer, game);
}

bool cub_recording_peek_ending(const cub_recording *recording, const cub_game *game,
                               cub_sink sink) {
    record_writer copy = recording->writer;
    copy.sink = sink;
    copy.failed = false;
    if (game) {
        return write_ending(&copy, game);
    }
    record_end_line(&copy);
    return !copy.failed;
}
