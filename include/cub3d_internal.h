// What the project's own programs need from the library beyond cub3d.h. This header is not
// installed, and carries no promise.
#pragma once

#include "cub3d.h"

// ---- Text ---------------------------------------------------------------------------------------

// Takes bytes as they are produced. Returning false stops the producer.
typedef struct cub_sink {
    bool (*write)(void *context, const void *bytes, size_t count);
    void *context;
} cub_sink;

// Writes a user's bytes so that they stay text: whatever is not printable UTF-8 becomes \xNN.
bool cub_write_printable(const char *bytes, size_t count, cub_sink sink);

// Of `count` known words, the one that `typed` is probably a slip for. NULL if none.
const char *cub_nearest_word(const char *typed, const char *const *known, size_t count);

// ---- Rules and findings -------------------------------------------------------------------------

enum { CUB_RULE_SET_COUNT = CUB_RULES_FLOOD + 1 };

typedef struct cub_example {
    const char *file;
    const char *bytes; // NULL if the file is not there
    size_t size;
} cub_example;

typedef struct cub_rule {
    const char *code;
    cub_level levels[CUB_RULE_SET_COUNT];
    bool disputed; // only then may its level be changed
    const char *summary;
    const char *reason;
    const char *setting; // the other files that the examples assume, or NULL
    cub_example bad, good;
} cub_rule;

// NULL after the last.
const cub_rule *cub_rule_at(size_t index);
// NULL if there is no such code.
const cub_rule *cub_rule_find(const char *code);

// Numbered lines from the file, cut in two where the caret goes. All empty if there is no line.
typedef struct cub_excerpt {
    const char *above; // whole lines
    const char *caret; // without a newline, so that the help can follow
    const char *below; // whole lines
    uint32_t end_column;
} cub_excerpt;

const cub_excerpt *cub_finding_excerpt(const cub_finding *finding);

// ---- Checking -----------------------------------------------------------------------------------

// Checks scenes without keeping them, and decodes a texture once however many of them name it.
typedef struct cub_checker cub_checker;

cub_status cub_checker_create(const cub_allocator *allocator, cub_checker **checker);
void cub_checker_destroy(cub_checker *checker);

// Names the scenes that are about to be checked, all with the same legends, while no file but those
// scenes changes. Folders and later levels are then read once, and a scene that another of them
// leads to is judged as part of that one's game. `paths` must last until the next batch.
void cub_checker_begin_batch(cub_checker *checker, const char *const *paths, size_t count);

// Gives the verdict and the report that cub_scene_load would.
cub_status cub_checker_check(cub_checker *checker, const char *path,
                             const cub_scene_options *options, cub_report *report);

// A file's text with every fault mended that has only one possible meaning.
typedef struct cub_mended {
    const char *bytes;
    size_t size;
    const char *changes; // printable, one a line; empty if there was nothing to mend
} cub_mended;

// Writes no file. `*mended` lasts until the checker is used again.
cub_status cub_checker_mend(cub_checker *checker, const char *path,
                            const cub_scene_options *options, cub_mended *mended);

// The size that an `R` line asks for. False if the scene has none.
bool cub_scene_resolution(const cub_scene *scene, uint32_t *width, uint32_t *height);

// The reader that is used when the options name none.
const cub_reader *cub_system_reader(void);

// ---- Games --------------------------------------------------------------------------------------

// False if frames would all look alike until the next input.
bool cub_game_is_moving(const cub_game *game);

uint64_t cub_game_ticks(const cub_game *game);

// These cover what decides how a game goes on, and nothing of its looks. They are the same on
// every machine and in every release.
uint64_t cub_game_hash(const cub_game *game);
uint64_t cub_scene_hash(const cub_scene *scene);

// Like cub_game_place, but only to draw from there. It also takes the cell of a solid sprite, and
// that of any door, which then stands open.
cub_status cub_game_place_camera(cub_game *game, cub_pose where);

// Gives the player of a new game the place, heading and inventory of the one in `old`. If something
// is in the way there now, the player moves to the nearest free floor that the spawn leads to.
cub_status cub_game_inherit(cub_game *game, const cub_game *old);

// ---- Demos --------------------------------------------------------------------------------------

// A scene's name and the input for each tick, which can be played through once:
//
//     while (cub_demo_verify(demo, game, report) == CUB_OK && cub_demo_next(demo, &input)) {
//         cub_game_step(game, &input);
//     }
typedef struct cub_demo cub_demo;

// Like cub_scene_load, but what `options` points to must outlive the demo.
cub_status cub_demo_load(const char *path, const cub_scene_options *options, cub_report *report,
                         cub_demo **demo);
void cub_demo_destroy(cub_demo *demo);

// What to give cub_scene_load. The options are the demo's own, with the caller's over them.
const char *cub_demo_scene(const cub_demo *demo);
const cub_scene_options *cub_demo_options(const cub_demo *demo);

uint64_t cub_demo_ticks(const cub_demo *demo);
uint64_t cub_demo_played(const cub_demo *demo);

// The input for the next tick. False if there are none left.
bool cub_demo_next(cub_demo *demo, cub_input *input);

// Compares the game with the hashes that the demo has at this point, if any. The first difference
// is added to `report`, which may be NULL.
cub_status cub_demo_verify(cub_demo *demo, const cub_game *game, cub_report *report);

// Writes a demo to a sink, and allocates nothing. Its members are its own.
typedef struct cub_recorder {
    cub_sink sink;
    bool failed;
    uint64_t ticks, size;
    cub_input held;
    uint32_t repeats; // ticks of `held` that are not written yet
} cub_recorder;

// The game must be new. `scene` and the options' legends are paths from the demo's folder.
void cub_recorder_begin(cub_recorder *recorder, cub_sink sink, const char *scene,
                        const cub_scene_options *options, const cub_game *game);

// Call it after each step. An input may turn by one revolution at most, and push at full speed.
// False if the recording must end here, because the sink has failed or a demo can be no longer.
bool cub_recorder_add(cub_recorder *recorder, const cub_input *input, const cub_game *game);

// Writes the ticks that are held back to share a line, but no hash, which takes a pass over the
// whole game. This and the next call return false if the sink ever failed.
bool cub_recorder_flush(cub_recorder *recorder);
bool cub_recorder_end(cub_recorder *recorder, const cub_game *game);

// ---- Levels and sound ---------------------------------------------------------------------------

// Whether it has an item, an enemy, an exit or a lock.
bool cub_scene_is_game(const cub_scene *scene);

// How the player is doing. In a scene that is no game, all but `level` and `health` stay zero.
typedef struct cub_standing {
    uint32_t level; // from 1
    uint32_t health, armour, ammunition, score;
    uint32_t enemies;   // that are still alive
    const char *weapon; // its name, or NULL
    bool dead, finished;
} cub_standing;

// The names last until the game is next stepped.
cub_standing cub_game_standing(const cub_game *game);
// The keys in the order they were taken, and NULL after the last.
const char *cub_game_key(const cub_game *game, size_t index);

// The path of the level that the player has just left for, or NULL.
const char *cub_game_destination(const cub_game *game);

// Like cub_scene_load, for a level that the player comes to from another. The game as a whole was
// judged with its first level, so the levels that this one leads to are not read.
cub_status cub_scene_load_later_level(const char *path, const cub_scene_options *options,
                                      cub_report *report, cub_scene **scene);

// A tick reads no files, so it stops short at an exit. Call this after each one. If the player has
// just left a level, it loads the next, replaces both handles and destroys the old ones. Otherwise,
// and on failure, it changes nothing.
cub_status cub_game_travel(cub_game **game, cub_scene **scene, const cub_scene_options *options,
                           cub_report *report);

// The path of a WAV or Ogg file. Sounds are numbered from 1, and NULL comes after the last.
const char *cub_scene_sound(const cub_scene *scene, uint32_t id);
// The sound to play over and over, or 0.
uint32_t cub_scene_music(const cub_scene *scene);

typedef struct cub_sound {
    uint32_t id;
    uint8_t left, right; // how loud it is in each ear, up to 255
} cub_sound;

// More than any valid scene has.
enum { CUB_MOST_SOUNDS = 400 };

// The sounds that began in the latest tick, or as the level did, each once. Returns how many.
size_t cub_game_sounds(const cub_game *game, cub_sound sounds[CUB_MOST_SOUNDS]);
// The sprites' endless sounds that can be heard now, each once.
size_t cub_game_hums(const cub_game *game, cub_sound sounds[CUB_MOST_SOUNDS]);

// ---- Frames -------------------------------------------------------------------------------------

// The instruction sets that this processor can draw with, best first, and NULL after the last.
const char *cub_simd_at(size_t index);

const char *cub_renderer_simd(const cub_renderer *renderer);
uint32_t cub_renderer_threads(const cub_renderer *renderer);

// Draws a frame, and also stores each pixel's distance along the view axis, row by row.
void cub_renderer_draw_depth(cub_renderer *renderer, const cub_game *game, const cub_frame *frame,
                             float *depths);

typedef struct cub_picture {
    uint32_t width, height;
    uint32_t *pixels; // row by row, with no gap
} cub_picture;

// Room for a frame, in the memory that is quickest to draw in. NULL if there is none; free it.
uint32_t *cub_allocate_pixels(size_t count);

typedef enum cub_format { CUB_PNG, CUB_BMP, CUB_PPM } cub_format;

bool cub_encode_picture(const cub_picture *picture, cub_format format, cub_sink sink);
bool cub_encode_depth(const float *depths, uint32_t width, uint32_t height, cub_sink sink);

// A build without libpng, such as WebAssembly's, lacks the two calls above, and leaves this one for
// the program to define. It decodes a PNG file whose header gives this width and height, or returns
// false. `rgba` takes four bytes a pixel, row by row with no gap: samples as they are stored,
// scaled to 8 bits, with no gamma and not multiplied by alpha.
bool cub_supply_png(const void *file, size_t size, uint32_t width, uint32_t height, uint8_t *rgba);

// ---- Overlays -----------------------------------------------------------------------------------

enum { CUB_ZOOM_LEAST = -2, CUB_ZOOM_MOST = 2 };

// The strings are UTF-8, with newlines between lines. One that is NULL or empty is not drawn.
// The panel and the notice move and shrink to keep clear of each other and of the HUD.
typedef struct cub_overlay {
    bool minimap;       // at the top right
    int zoom;           // of the minimap: 0 is the default, and more is closer
    const char *panel;  // in the middle: a heading if the first line has no tab, then KEY\tMEANING
    const char *status; // one line at the top left
    const char *notice; // along the bottom, wrapped; what the frame cannot hold is cut
} cub_overlay;

// Draws over a frame that cub_renderer_draw has just finished. It allocates nothing.
void cub_renderer_draw_overlay(cub_renderer *renderer, const cub_game *game, const cub_frame *frame,
                               const cub_overlay *overlay);
