// The public calls that record a demo.
#include "api/campaign.h"
#include "api/reserved.h"
#include "api/stored_path.h"
#include "demo/keywords.h"
#include "demo/record.h"

enum {
    CHECKPOINT_TICKS = 2 * CUB_TICKS_PER_SECOND,
    ENDING_BYTES = 4096, // more than the last lines of a recording can take
};

struct cub_recording {
    arena memory; // holds the recording itself
    record_writer writer;
    bool is_finished;
};

// Adds a last hash, unless the latest line is one.
static cub_status write_ending(record_writer *writer, const cub_game *game) {
    if (writer->repeats > 0 || writer->ticks == 0) {
        record_game_hash(writer, cub_game_hash(game));
    }
    return writer->failed ? CUB_WRITE_FAILED : CUB_OK;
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
        start = stored_path(&game->campaign->options, options->path, options->from, scratch);
        settings.legend_count = 0; // the save names them
    }
    if (!start || scratch->failed) {
        return scratch->failed ? CUB_NO_MEMORY : CUB_BAD_ARGUMENT;
    }
    *writer = (record_writer){.sink = options->sink};
    record_header(writer, options->from ? KEYWORD_FROM : KEYWORD_SCENE, start, &settings);
    if (!options->from) {
        record_difficulty(writer, cub_game_difficulty(game));
    }
    record_scene_hash(writer, cub_scene_hash(game->scene));
    return writer->failed ? CUB_WRITE_FAILED : CUB_OK;
}

// A demo holds only input, so it cannot begin where cub_game_place or cub_game_reload left a game.
static cub_status check_is_new(const cub_game *game) {
    cub_game *fresh;
    cub_status status = cub_campaign_start(game->campaign, &fresh);
    status = status == CUB_OK ? cub_game_set_difficulty(fresh, cub_game_difficulty(game)) : status;
    if (status == CUB_OK && cub_game_hash(fresh) != cub_game_hash(game)) {
        status = CUB_BAD_ARGUMENT;
    }
    cub_game_destroy(fresh);
    return status;
}

cub_status cub_recording_create(const cub_game *game, const cub_recording_options *options,
                                cub_recording **recording) {
    *recording = NULL;
    if (!game || !game->campaign || !options || !options->sink.write ||
        !RESERVED_IS_ZERO(options)) {
        return CUB_BAD_ARGUMENT;
    }
    const cub_status start = options->from ? CUB_OK : check_is_new(game);
    if (start != CUB_OK) {
        return start;
    }
    arena memory = {.allocator = game->memory.allocator};
    arena scratch = memory;
    cub_recording *made = arena_alloc_zeroed(&memory, 1, sizeof *made);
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
    if (writer->failed || recording->is_finished) {
        return false;
    }
    record_tick(writer, held);
    if (writer->ticks % CHECKPOINT_TICKS == 0) {
        record_game_hash(writer, cub_game_hash(game));
    }
    return !writer->failed && writer->ticks < LIMIT_DEMO_TICKS &&
           writer->size < LIMIT_FILE_BYTES - ENDING_BYTES;
}

cub_status cub_recording_finish(cub_recording *recording, const cub_game *game) {
    recording->is_finished = true;
    return write_ending(&recording->writer, game);
}

cub_status cub_recording_peek_ending(const cub_recording *recording, const cub_game *game,
                                     cub_sink sink) {
    if (!sink.write) {
        return CUB_BAD_ARGUMENT;
    }
    record_writer copy = recording->writer;
    copy.sink = sink;
    copy.failed = false;
    if (game) {
        return write_ending(&copy, game);
    }
    record_end_line(&copy);
    return copy.failed ? CUB_WRITE_FAILED : CUB_OK;
}
