// cub3D render: one frame, to a file.
#include "common/cli/difficulty_option.h"
#include "common/cli/frame_options.h"
#include "common/errors.h"
#include "common/frames/frame_files.h"
#include "common/frames/offscreen.h"
#include "common/game/loaded_game.h"
#include "cub3D/commands/commands.h"

typedef struct settings {
    frame_files files;
    bool has_format;
    cub_camera camera;
    difficulty_choice difficulty;
} settings;

static bool take_pose(option_arg arg, void *all) {
    double numbers[3];
    if (!option_reals(arg, "X,Y,HEADING, such as 2.5,1.5,90", numbers, COUNT_OF(numbers))) {
        return false;
    }
    settings *s = all;
    s->camera = (cub_camera){.x = numbers[0], .y = numbers[1], .heading = numbers[2]};
    s->files.draw.camera = &s->camera;
    s->files.draw.flags |= CUB_DRAW_OPEN_CAMERA_DOOR;
    return true;
}

static bool take_format(option_arg arg, void *all) {
    settings *s = all;
    size_t index = 0;
    s->has_format = option_choice(arg, frame_files_format_names, FRAME_FILES_FORMAT_COUNT, &index);
    s->files.format = (cub_file_format)index;
    return s->has_format;
}

static bool take_depth(option_arg arg, void *member) {
    return option_file(arg, ".pfm") && option_take_text(arg, member);
}

static bool choose_format(settings *s) {
    if (!s->files.picture) {
        fail("no file was given for the picture");
        hint("add -o frame.png");
        return false;
    }
    if (!s->has_format && !frame_files_format_of(s->files.picture, &s->files.format)) {
        fail("the name '%s' does not say which format to write", s->files.picture);
        hint("end it in .png, .bmp or .ppm, or add --format");
        return false;
    }
    return true;
}

// The eye is at its usual height above the floor, or halfway up where the ceiling is too low.
static void stand_on_floor(cub_camera *camera, const cub_game *game) {
    const cub_scene *scene = cub_game_scene(game);
    const cub_map_size size = cub_scene_map_size(scene);
    if (camera->x >= 0 && camera->x < size.width && camera->y >= 0 && camera->y < size.height) {
        const int32_t x = (int32_t)camera->x;
        const int32_t y = (int32_t)camera->y;
        camera->z = cub_game_floor(game, x, y);
        const double headroom = cub_scene_cell(scene, x, y).ceiling - camera->z;
        camera->eye_height = headroom > 0.5 ? 0.5 : headroom / 2;
    }
}

// Draws one pixel, so that a camera inside a wall is refused before any file is opened.
static exit_status try_camera(const cub_game *game, const cub_draw_options *draw) {
    offscreen trial;
    exit_status status = EXIT_FAILED;
    if (offscreen_open(&trial, (cub_renderer_options){.width = 1, .height = 1, .threads = 1})) {
        const cub_frame frame = offscreen_frame(&trial);
        const bool drawn = cub_renderer_draw_with(trial.renderer, game, &frame, draw) == CUB_OK;
        status = drawn ? EXIT_OK : EXIT_WRONG_CALL;
    }
    offscreen_close(&trial);
    if (status == EXIT_WRONG_CALL) {
        const cub_pose spawn = cub_game_pose(game);
        fail("--pose puts the eye at %g,%g, which is not on the floor", draw->camera->x,
             draw->camera->y);
        hint("x counts columns and y rows, from 0; the player starts at %g,%g,%g", spawn.x, spawn.y,
             spawn.heading);
    }
    return status;
}

static exit_status render_loaded(const loaded_game *loaded, const invocation *c) {
    settings *s = c->settings;
    cub_game_set_difficulty(loaded->game, s->difficulty.value);
    stand_on_floor(&s->camera, loaded->game);
    const exit_status status =
        s->files.draw.camera ? try_camera(loaded->game, &s->files.draw) : EXIT_OK;
    if (status != EXIT_OK) {
        return status;
    }
    // For mirrors and portals to show. Where no body can stand, only the camera goes.
    if (s->files.draw.camera) {
        cub_game_place(loaded->game, (cub_pose){s->camera.x, s->camera.y, s->camera.heading});
    }
    if (!frame_files_save(&s->files, loaded->game, c->frame)) {
        return EXIT_FAILED;
    }
    loaded_game_warn(loaded);
    return EXIT_OK;
}

static exit_status render(const invocation *c) {
    if (!choose_format(c->settings)) {
        return EXIT_WRONG_CALL;
    }
    loaded_game loaded;
    const exit_status status = loaded_game_open(&loaded, c->operands[0], &c->scene.options)
                                   ? render_loaded(&loaded, c)
                                   : EXIT_FAILED;
    loaded_game_close(&loaded);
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
    NO_HUD_OPTION(offsetof(settings, files.draw.flags)),
    DIFFICULTY_OPTION(offsetof(settings, difficulty)),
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
    .may_guess = true,
    .draws_frames = true,
    .run = render,
};
