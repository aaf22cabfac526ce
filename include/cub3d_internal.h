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

// Puts the player of a new game where the one in `old` is, if that is still floor.
void cub_game_inherit(cub_game *game, const cub_game *old);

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

typedef enum cub_format { CUB_PNG, CUB_BMP, CUB_PPM } cub_format;

bool cub_encode_picture(const cub_picture *picture, cub_format format, cub_sink sink);
bool cub_encode_depth(const float *depths, uint32_t width, uint32_t height, cub_sink sink);

// ---- Overlays -----------------------------------------------------------------------------------

enum { CUB_ZOOM_LEAST = -2, CUB_ZOOM_MOST = 2 };

// The strings are UTF-8, with newlines between lines. One that is NULL or empty is not drawn.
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
