// cub3D SCENE.cub: play in a window, or with --save write the first frame instead.
#include "cli/frame_options.h"
#include "command.h"
#include "snapshot.h"
#include "stage.h"
#include "window/window.h"

#define SAVED_FRAME "cub3D.bmp"

typedef struct settings {
    bool save;
} settings;

// Applies the size of the scene's `R` line, if it has one.
static bool take_resolution(const cub_scene *scene, cub_renderer_options *frame) {
    uint32_t width;
    uint32_t height;
    if (!cub_scene_resolution(scene, &width, &height)) {
        return false;
    }
    frame->width = width < FRAME_LONGEST_SIDE ? width : FRAME_LONGEST_SIDE;
    frame->height = height < FRAME_LONGEST_SIDE ? height : FRAME_LONGEST_SIDE;
    return true;
}

static bool save_first_frame(const stage *loaded, cub_renderer_options frame) {
    const snapshot files = {.picture = SAVED_FRAME, .format = CUB_BMP};
    if (!snapshot_save(&files, loaded->game, frame)) {
        return false;
    }
    stage_warn(loaded);
    return true;
}

static bool play_stage(const stage *loaded, const call *c) {
    const settings *s = c->settings;
    cub_renderer_options frame = c->frame;
    const bool sized_by_scene = frame.width == 0 && take_resolution(loaded->scene, &frame);
    return s->save ? save_first_frame(loaded, frame) : window_play(loaded, frame, sized_by_scene);
}

static exit_status play(const call *c) {
    stage loaded;
    const bool played =
        stage_open(&loaded, c->operands[0], &c->scene.options) && play_stage(&loaded, c);
    stage_close(&loaded);
    return played ? EXIT_OK : EXIT_FAILED;
}

static const option options[] = {
    {"save", NULL, "write the first frame to " SAVED_FRAME ", with no window", option_take_flag,
     offsetof(settings, save), 0},
    {0},
};

const command play_command = {
    .name = "",
    .usage = "SCENE.cub",
    .summary = "Play a scene in a window.",
    .details = "\n"
               "Keys, by their place on a US keyboard:\n"
               "  W A S D   walk (so do the up and down arrows)\n"
               "  ← →       turn\n"
               "  Shift     run\n"
               "  F11       full screen\n"
               "  Esc       quit\n",
    .required = "scene",
    .options = options,
    .settings_size = sizeof(settings),
    .reads_scenes = true,
    .draws_frames = true,
    .run = play,
};
