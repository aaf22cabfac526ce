// cub3D replay: runs a demo, and says how it ends.
#include "common/errors.h"
#include "common/frames/frame_files.h"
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
    snapshot last_frame;
    const char *video;
} settings;

static bool take_output(given g, void *member) {
    snapshot *files = member;
    files->picture = g.value;
    if (!snapshot_format_of(g.value, &files->format)) {
        option_refuse(g, "the name of a .png, .bmp or .ppm file");
        return false;
    }
    return true;
}

static bool take_video(given g, void *member) {
    if (strcmp(g.value, "-") == 0) {
        return option_take_text((given){g.name, "/dev/stdout"}, member);
    }
    return option_file(g, ".y4m") && option_take_text(g, member);
}

static bool options_agree(const settings *s) {
    if (s->watch && (s->json || s->video || s->last_frame.picture)) {
        fail("--watch only shows the demo, and writes nothing");
        hint("replay it once more for --json, -o or --video");
        return false;
    }
    if (s->json && s->video && strcmp(s->video, "/dev/stdout") == 0) {
        fail("--json and --video cannot both go to standard output");
        hint("give the video a file of its own");
        return false;
    }
    return true;
}

// `film` may be NULL.
static bool run_ticks(playback *p, video *film) {
    bool running = true;
    while (running && !playback_is_over(p)) {
        running = playback_step(p) && (!film || video_add(film, p->stage.game));
        if (running && film) {
            p->shows_progress = true;
            progress_show("Frame", cub_demo_played(p->demo), cub_demo_ticks(p->demo));
        }
    }
    if (running && film) {
        progress_end();
    }
    return running;
}

static json_t *standing_of(const cub_game *game) {
    json_t *keys = json_array();
    for (size_t i = 0; cub_game_key(game, i); i++) {
        if (json_array_append_new(keys, json_string(cub_game_key(game, i))) != 0) {
            json_decref(keys);
            return NULL;
        }
    }
    const cub_standing s = cub_game_standing(game);
    return json_pack("{sb sb si si si si si so ss? si}", "finished", s.finished, "dead", s.dead,
                     "level", (int)s.level, "health", (int)s.health, "armour", (int)s.armour,
                     "ammunition", (int)s.ammunition, "score", (int)s.score, "keys", keys, "weapon",
                     s.weapon, "enemies", (int)s.enemies);
}

static bool prints_ending(const settings *s) {
    return s->json || (!s->video && !s->last_frame.picture);
}

static bool print_ending(const playback *p, const settings *s) {
    const cub_pose pose = cub_game_pose(p->stage.game);
    const uint64_t ticks = cub_demo_played(p->demo);
    char hash[sizeof "0123456789abcdef"];
    snprintf(hash, sizeof hash, "%016" PRIx64, cub_game_hash(p->stage.game));
    if (s->json) {
        json_t *ending = json_pack("{sI sf sf sf ss}", "ticks", (json_int_t)ticks, "x", pose.x, "y",
                                   pose.y, "heading", pose.heading, "hash", hash);
        if (json_object_update_new(ending, standing_of(p->stage.game)) != 0) {
            json_decref(ending);
            ending = NULL;
        }
        return json_print(ending);
    }
    printf("%" PRIu64 " tick%s (%.1f s), ending at %.9g,%.9g,%.9g with the hash %s\n", ticks,
           ticks == 1 ? "" : "s", (double)ticks / CUB_TICKS_PER_SECOND, pose.x, pose.y,
           pose.heading, hash);
    return stdout_flush();
}

// Those that were not asked for stay all zeros.
typedef struct outputs {
    output_file video, picture, text;
} outputs;

static bool reserve_outputs(outputs *out, const settings *s) {
    return (!s->video || output_file_reserve(&out->video, s->video)) &&
           (!s->last_frame.picture || output_file_reserve(&out->picture, s->last_frame.picture)) &&
           (!prints_ending(s) || output_file_reserve_stdout(&out->text));
}

static bool run_to_video(playback *p, output_file *file, cub_renderer_options frame) {
    video film;
    const bool done =
        video_open(&film, file, frame) && run_ticks(p, &film) && output_file_finish(file, true);
    video_close(&film);
    return done;
}

static bool run_unseen(playback *p, const call *c) {
    const settings *s = c->settings;
    outputs out = {0};
    const bool done = reserve_outputs(&out, s) &&
                      (s->video ? run_to_video(p, &out.video, c->frame) : run_ticks(p, NULL)) &&
                      (!s->last_frame.picture || snapshot_write(&out.picture, s->last_frame.format,
                                                                p->stage.game, c->frame)) &&
                      output_file_commit_both(&out.video, &out.picture) &&
                      (!prints_ending(s) || print_ending(p, s));
    output_file_close(&out.video);
    output_file_close(&out.picture);
    output_file_close(&out.text);
    if (done) {
        stage_warn(&p->stage);
        playback_warn(p);
    }
    return done;
}

static exit_status replay(const call *c) {
    const settings *s = c->settings;
    if (!options_agree(s)) {
        return EXIT_WRONG_CALL;
    }
    playback p;
    session watching = {.stage = &p.stage, .watched = &p};
    const bool done = playback_open(&p, c->operands[0], &c->scene.options) &&
                      (s->watch ? window_run(&watching, c->frame, s->window) : run_unseen(&p, c));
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
    .draws_frames = true,
    .run = replay,
};
