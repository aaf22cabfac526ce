// cub3D replay: runs a demo, and says how it ends.
#include "common/cli/frame_options.h"
#include "common/errors.h"
#include "common/frames/frame_files.h"
#include "common/game/save_file.h"
#include "common/json_output.h"
#include "common/terminal.h"
#include "cub3D/commands/commands.h"
#include "cub3D/replay/y4m_video.h"
#include "player/window.h"

#include <inttypes.h>
#include <string.h>

typedef struct settings {
    bool json, watch;
    window_options window;
    frame_files last_frame;
    const char *video, *save;
} settings;

static bool take_output(option_arg arg, void *member) {
    frame_files *files = member;
    files->picture = arg.value;
    if (!frame_files_format_of(arg.value, &files->format)) {
        option_refuse(arg, "the name of a .png, .bmp or .ppm file");
        return false;
    }
    return true;
}

static bool take_video(option_arg arg, void *member) {
    if (strcmp(arg.value, "-") == 0) {
        return option_take_text((option_arg){arg.name, "/dev/stdout"}, member);
    }
    return option_file(arg, ".y4m") && option_take_text(arg, member);
}

static bool take_save(option_arg arg, void *member) {
    // Only its name tells `cub3D FILE` that it is not a scene.
    if (!save_file_is_named(arg.value)) {
        option_refuse(arg, "the name of a .save file");
        return false;
    }
    return option_take_text(arg, member);
}

static bool writes_files(const settings *s) {
    return s->video || s->last_frame.picture || s->save;
}

static bool options_agree(const settings *s) {
    if (s->watch && (s->json || writes_files(s))) {
        fail("--watch only shows the demo, and writes nothing");
        hint("replay it once more for --json, -o, --video or --write-save");
        return false;
    }
    if (s->json && s->video && strcmp(s->video, "/dev/stdout") == 0) {
        fail("--json and --video cannot both go to standard output");
        hint("give the video a file of its own");
        return false;
    }
    return true;
}

// `encoder` may be NULL.
static bool run_ticks(playback *p, video *encoder) {
    bool running = true;
    while (running && !playback_is_over(p)) {
        running = playback_step(p) && (!encoder || video_add(encoder, p->loaded.game));
        if (running && encoder) {
            p->shows_progress = true;
            progress_show("Frame", cub_demo_played(p->demo), cub_demo_ticks(p->demo));
        }
    }
    if (running && encoder) {
        progress_end();
    }
    return running;
}

static json_t *game_state_json(const cub_game *game) {
    json_t *keys = json_array();
    for (size_t i = 0; cub_game_key(game, i); i++) {
        if (json_array_append_new(keys, json_string(cub_game_key(game, i))) != 0) {
            json_decref(keys);
            return NULL;
        }
    }
    const cub_player player = cub_game_player(game);
    const cub_progress progress = cub_game_progress(game);
    const uint32_t alive = progress.tally.enemies - progress.tally.enemies_killed;
    return json_pack("{sb sb si si si si si so ss? si}",               //
                     "finished", progress.phase == CUB_PHASE_FINISHED, //
                     "dead", progress.phase == CUB_PHASE_DEAD,         //
                     "level", (int)progress.level,                     //
                     "health", (int)player.health,                     //
                     "armour", (int)player.armour,                     //
                     "ammunition", (int)player.ammunition,             //
                     "score", (int)player.score,                       //
                     "keys", keys,                                     //
                     "weapon", player.weapon,                          //
                     "enemies", (int)alive);
}

static bool add_difficulty(json_t *ending, const loaded_game *loaded) {
    const char *name = cub_difficulty_name(cub_game_difficulty(loaded->game));
    return !loaded_game_is_game(loaded) ||
           json_object_set_new(ending, "difficulty", json_string(name)) == 0;
}

static bool prints_result(const settings *s) {
    return s->json || !writes_files(s);
}

static bool print_result(const playback *p, const settings *s) {
    const cub_player player = cub_game_player(p->loaded.game);
    const uint64_t ticks = cub_demo_played(p->demo);
    char hash[sizeof "0123456789abcdef"];
    snprintf(hash, sizeof hash, "%016" PRIx64, cub_demo_hash(p->demo, p->loaded.game));
    if (s->json) {
        json_t *ending =
            json_pack("{sI sf sf sf sf ss}", "ticks", (json_int_t)ticks, "x", player.x, "y",
                      player.y, "z", player.z, "heading", player.heading, "hash", hash);
        if (json_object_update_new(ending, game_state_json(p->loaded.game)) != 0 ||
            !add_difficulty(ending, &p->loaded)) {
            json_decref(ending);
            ending = NULL;
        }
        return json_print(ending);
    }
    printf("%" PRIu64 " tick%s (%.1f s), ending at %.9g,%.9g,%.9g with the hash %s\n", ticks,
           ticks == 1 ? "" : "s", (double)ticks / CUB_TICKS_PER_SECOND, player.x, player.y,
           player.heading, hash);
    return stdout_flush();
}

// Those that were not asked for stay all zeros.
typedef struct outputs {
    output_file video, picture, save, text;
} outputs;

static bool reserve_outputs(outputs *out, const settings *s) {
    return (!s->video || output_file_reserve(&out->video, s->video)) &&
           (!s->last_frame.picture || output_file_reserve(&out->picture, s->last_frame.picture)) &&
           (!s->save || save_file_reserve(&out->save, s->save)) &&
           (!prints_result(s) || output_file_reserve_stdout(&out->text));
}

static bool run_to_video(playback *p, output_file *file, cub_renderer_options frame,
                         cub_draw_options draw) {
    video encoder;
    const bool done = video_open(&encoder, file, frame, draw) && run_ticks(p, &encoder) &&
                      output_file_finish(file, true);
    video_close(&encoder);
    return done;
}

static bool run_headless(playback *p, const invocation *c) {
    const settings *s = c->settings;
    const cub_draw_options draw = {.flags = s->window.draw_flags};
    if (s->save) {
        loaded_game_keep_exploring(&p->loaded);
    }
    outputs out = {0};
    output_file *const files[] = {&out.video, &out.picture, &out.save};
    const bool done =
        reserve_outputs(&out, s) &&
        (s->video ? run_to_video(p, &out.video, c->frame, draw) : run_ticks(p, NULL)) &&
        (!s->last_frame.picture ||
         frame_files_write(&out.picture, s->last_frame.format, p->loaded.game, c->frame, draw)) &&
        (!s->save || save_file_write(&out.save, p->loaded.game)) &&
        output_file_commit_all(files, COUNT_OF(files)) && (!prints_result(s) || print_result(p, s));
    output_file_close(&out.video);
    output_file_close(&out.picture);
    output_file_close(&out.save);
    output_file_close(&out.text);
    if (done) {
        loaded_game_warn(&p->loaded);
        playback_warn(p);
    }
    return done;
}

static exit_status replay(const invocation *c) {
    const settings *s = c->settings;
    if (!options_agree(s)) {
        return EXIT_WRONG_CALL;
    }
    playback p;
    session watching = {.loaded = &p.loaded, .watched = &p};
    const bool done = playback_open(&p, c->operands[0], &c->scene.options) &&
                      (s->watch ? window_run(&watching, c->frame, s->window) : run_headless(&p, c));
    playback_close(&p);
    return done ? EXIT_OK : EXIT_FAILED;
}

static const option options[] = {
    {"json", NULL, "print how the demo ends, as JSON", option_take_flag, offsetof(settings, json),
     0},
    {"output", "FILE", "write the last frame: .png, .bmp or .ppm", take_output,
     offsetof(settings, last_frame), 'o'},
    {"video", "FILE.y4m", "write every tick as video; - is standard output", take_video,
     offsetof(settings, video), 0},
    NO_HUD_OPTION(offsetof(settings, window.draw_flags)),
    {"write-save", "FILE", "write the game as it ends to a .save, to play on from", take_save,
     offsetof(settings, save), 0},
    {"watch", NULL, "show it in a window", option_take_flag, offsetof(settings, watch), 0},
    {"mute", NULL, "with --watch, play no sound", option_take_flag, offsetof(settings, window.mute),
     0},
    {0},
};

const command replay_command = {
    .name = "replay",
    .usage = "FILE.demo",
    .summary = "Run a demo, and say how it ends.",
    .details = "It fails if the game differs from a hash in the demo.\n",
    .required = "demo",
    .options = options,
    .settings_size = sizeof(settings),
    .reads_scenes = true,
    .may_guess = true,
    .draws_frames = true,
    .run = replay,
};
