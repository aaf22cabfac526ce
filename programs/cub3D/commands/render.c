// cub3D render: one frame, to a file.
#include "common/errors.h"
#include "common/frames/frame_files.h"
#include "common/game/loaded_game.h"
#include "cub3D/commands/commands.h"

typedef struct settings {
    snapshot files;
    bool has_format;
    bool has_pose;
    cub_pose pose;
} settings;

static bool take_pose(given g, void *all) {
    double numbers[3];
    if (!option_reals(g, "X,Y,HEADING, such as 2.5,1.5,90", numbers, COUNT_OF(numbers))) {
        return false;
    }
    settings *s = all;
    s->has_pose = true;
    s->pose = (cub_pose){numbers[0], numbers[1], numbers[2]};
    return true;
}

static bool take_format(given g, void *all) {
    settings *s = all;
    size_t index = 0;
    s->has_format = option_choice(g, snapshot_format_names, SNAPSHOT_FORMAT_COUNT, &index);
    s->files.format = (cub_format)index;
    return s->has_format;
}

static bool take_depth(given g, void *member) {
    return option_file(g, ".pfm") && option_take_text(g, member);
}

static bool choose_format(settings *s) {
    if (!s->files.picture) {
        fail("no file was given for the picture");
        hint("add -o frame.png");
        return false;
    }
    if (!s->has_format && !snapshot_format_of(s->files.picture, &s->files.format)) {
        fail("the name '%s' does not say which format to write", s->files.picture);
        hint("end it in .png, .bmp or .ppm, or add --format");
        return false;
    }
    return true;
}

static exit_status render_stage(const stage *loaded, const call *c) {
    const settings *s = c->settings;
    const cub_pose spawn = cub_game_pose(loaded->game);
    if (s->has_pose && cub_game_place_camera(loaded->game, s->pose) != CUB_OK) {
        fail("--pose puts the eye at %g,%g, which is not on the floor", s->pose.x, s->pose.y);
        hint("x counts columns and y rows, from 0; the player starts at %g,%g,%g", spawn.x, spawn.y,
             spawn.heading);
        return EXIT_WRONG_CALL;
    }
    if (!snapshot_save(&s->files, loaded->game, c->frame)) {
        return EXIT_FAILED;
    }
    stage_warn(loaded);
    return EXIT_OK;
}

static exit_status render(const call *c) {
    if (!choose_format(c->settings)) {
        return EXIT_WRONG_CALL;
    }
    stage loaded;
    const exit_status status = stage_open(&loaded, c->operands[0], &c->scene.options)
                                   ? render_stage(&loaded, c)
                                   : EXIT_FAILED;
    stage_close(&loaded);
    return status;
}

static const option options[] = {
    {"output", "FILE", "the picture: .png, .bmp or .ppm", option_take_text,
     offsetof(settings, files.picture), 'o'},
    {"format", "KIND", "png, bmp or ppm, whatever the name (for /dev/stdout)", take_format, 0, 0},
    {"pose", "X,Y,HEADING", "where to stand, in cells, and the way to look, in\ncompass degrees",
     take_pose, 0, 0},
    {"depth", "FILE.pfm", "also write each pixel's distance along the view axis", take_depth,
     offsetof(settings, files.depth), 0},
    {0},
};

const command render_command = {
    .name = "render",
    .usage = "SCENE.cub -o FILE",
    .summary = "Draw one frame to a file, with no window.",
    .details = "Without --pose it is the first frame that play shows.\n",
    .required = "scene",
    .options = options,
    .settings_size = sizeof(settings),
    .reads_scenes = true,
    .draws_frames = true,
    .run = render,
};
