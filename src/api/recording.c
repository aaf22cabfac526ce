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
    cub_recorder writer;
};

void cub_recorder_begin(cub_recorder *recorder, cub_sink sink, const char *scene,
                        const cub_scene_options *options, const cub_game *game) {
    *recorder = (cub_recorder){.sink = sink};
    record_header(recorder, KEYWORD_SCENE, scene, options);
    record_scene_hash(recorder, cub_scene_hash(game->scene));
}

bool cub_recorder_add(cub_recorder *recorder, const cub_input *input, const cub_game *game) {
    record_tick(recorder, *input);
    if (recorder->ticks % CHECKPOINT_TICKS == 0) {
        record_game_hash(recorder, cub_game_hash(game));
    }
    return !recorder->failed && recorder->ticks < LIMIT_DEMO_TICKS &&
           recorder->size < LIMIT_FILE_BYTES - ENDING_BYTES;
}

bool cub_recorder_flush(cub_recorder *recorder) {
    record_end_line(recorder);
    return !recorder->failed;
}

bool cub_recorder_end(cub_recorder *recorder, const cub_game *game) {
    if (recorder->repeats > 0 || recorder->ticks == 0) {
        record_game_hash(recorder, cub_game_hash(game));
    }
    return !recorder->failed;
}

static cub_status begin(cub_recorder *writer, const cub_game *game,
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
    *writer = (cub_recorder){.sink = options->sink};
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
    recording->writer.failed |= !input_has_words(held);
    return !recording->writer.failed && cub_recorder_add(&recording->writer, &held, game);
}

bool cub_recording_finish(cub_recording *recording, const cub_game *game) {
    return cub_recorder_end(&recording->writer, game);
}

bool cub_recording_peek_ending(const cub_recording *recording, const cub_game *game,
                               cub_sink sink) {
    cub_recorder copy = recording->writer;
    copy.sink = sink;
    copy.failed = false;
    return game ? cub_recorder_end(&copy, game) : cub_recorder_flush(&copy);
}
