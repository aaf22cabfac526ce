// cub3D: load a .cub scene, walk through it, and draw it into your own pixels.
//
// Axes and units. Cell (x, y) covers [x, x+1) by [y, y+1). x grows east along a row of the map,
// and y grows south from its first row. Walls are 1 high and the eye is at 0.5. Headings are
// compass degrees: 0 is north and 90 is east.
//
// Ownership. Whatever a `_create` or `_load` call gives you is yours until its `_destroy`, which
// accepts NULL. A scene must outlive the games made from it. Options are read during the call
// alone, but an allocator's `context` must outlive what was allocated with it.
//
// Threading. The library has no global state, and never prints or exits. A scene never changes,
// so threads may share it. Any other handle belongs to one thread at a time. Stepping and drawing
// allocate nothing, and give the same result on every machine. After `fork`, the child may use and
// destroy any handle that was not in use at that moment. A renderer then draws on one thread.
//
// Options. Zero means the default, and so does a NULL pointer to the whole struct. Start from
// `{0}` or a designated initializer: later releases give the `reserved` members a meaning.
#ifndef CUB3D_H
#define CUB3D_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct cub_report cub_report;
typedef struct cub_scene cub_scene;
typedef struct cub_game cub_game;
typedef struct cub_renderer cub_renderer;

typedef enum cub_status {
    CUB_OK,
    CUB_INVALID,      ///< A file is faulty, and the report says how.
    CUB_BAD_ARGUMENT, ///< An argument or an option is out of its range.
    CUB_NO_MEMORY,
} cub_status;

/// The library's version, as "MAJOR.MINOR.PATCH".
const char *cub_version(void);

// ---- Memory and files ---------------------------------------------------------------------------

/// Stands in for malloc and free. `size` is never 0, and `block` is never NULL.
typedef struct cub_allocator {
    void *(*allocate)(void *context, size_t size);
    void (*release)(void *context, void *block);
    void *context;
} cub_allocator;

typedef enum cub_file_kind {
    CUB_FILE_MISSING,
    CUB_FILE_REGULAR,
    CUB_FILE_FOLDER,
    CUB_FILE_SPECIAL,   ///< A pipe, a socket or a device.
    CUB_FILE_FORBIDDEN, ///< It may not be read.
} cub_file_kind;

typedef struct cub_file_info {
    cub_file_kind kind;
    uint64_t size;
    /// The same for every path to one file, and different between files. Zero if unknown.
    uint64_t identity[2];
} cub_file_info;

/// Stands in for the file system. Paths use `/`, and may hold `.` and `..`.
typedef struct cub_reader {
    /// Fills in `info`, which starts as zeros.
    void (*inspect)(void *context, const char *path, cub_file_info *info);
    /// Reads the first `size` bytes of a regular file, or returns false.
    bool (*read)(void *context, const char *path, void *bytes, size_t size);
    /// Calls `visit(visitor, name)` for each name in a folder. If NULL, misspelt paths get no help.
    void (*list)(void *context, const char *folder, void (*visit)(void *, const char *),
                 void *visitor);
    void *context;
} cub_reader;

// ---- Findings -----------------------------------------------------------------------------------

typedef enum cub_level { CUB_ALLOW, CUB_WARNING, CUB_ERROR } cub_level;

/// One fault in one place. Every string but `file` is printable UTF-8.
typedef struct cub_finding {
    const char *code; ///< The rule that was broken, such as "map-open".
    cub_level level;
    const char *file;
    uint32_t line;   ///< From 1.
    uint32_t column; ///< From 1, in characters.
    const char *message;
    const char *help;
} cub_finding;

/// Makes an empty report. `allocator` may be NULL. On failure `*report` is NULL.
cub_status cub_report_create(const cub_allocator *allocator, cub_report **report);
void cub_report_destroy(cub_report *report);

/// The findings in file order, and NULL after the last. A report keeps 100 at most, and drops
/// warnings before errors. A finding lasts until its report is used again or destroyed.
const cub_finding *cub_report_finding(const cub_report *report, size_t index);

/// How many findings of this level there were, those that were dropped included.
size_t cub_report_total(const cub_report *report, cub_level level);

// ---- Scenes -------------------------------------------------------------------------------------

/// The answers that programs give to the points which the format leaves open.
typedef enum cub_rules {
    CUB_RULES_DEFAULT,
    CUB_RULES_SUBJECT,
    CUB_RULES_STRICT,
    CUB_RULES_FLOOD,
} cub_rules;

/// Changes the level of a disputed rule. The code "warnings" means all that would be warnings.
typedef struct cub_override {
    const char *code;
    cub_level level;
} cub_override;

typedef struct cub_scene_options {
    cub_rules rules;
    const cub_override *overrides; ///< Of two for one code, the later counts.
    size_t override_count;
    const char *const *legends; ///< Files of elements, read as if the scene began with `USE` lines.
    size_t legend_count;
    const cub_reader *reader;
    const cub_allocator *allocator; ///< Also serves the games made from the scene.
    const void *reserved[8];
} cub_scene_options;

/// Loads a scene and its textures. `report` may be NULL; otherwise it is emptied first.
/// On failure `*scene` is NULL.
cub_status cub_scene_load(const char *path, const cub_scene_options *options, cub_report *report,
                          cub_scene **scene);
void cub_scene_destroy(cub_scene *scene);

/// The scene's name, in printable UTF-8. It lasts as long as the scene.
const char *cub_scene_title(const cub_scene *scene);

// ---- Games --------------------------------------------------------------------------------------

enum { CUB_TICKS_PER_SECOND = 60, CUB_UNIT = 1000000 };

enum cub_button {
    CUB_FORWARD = 1 << 0,
    CUB_BACK = 1 << 1,
    CUB_LEFT = 1 << 2,
    CUB_RIGHT = 1 << 3,
    CUB_TURN_LEFT = 1 << 4,
    CUB_TURN_RIGHT = 1 << 5,
    CUB_RUN = 1 << 6,
    CUB_USE = 1 << 7,
    CUB_FIRE = 1 << 8,
    CUB_JUMP = 1 << 9,
    CUB_CROUCH = 1 << 10,
    CUB_NEXT_WEAPON = 1 << 11,
    CUB_PREVIOUS_WEAPON = 1 << 12,
    CUB_WEAPON_1 = 1 << 13, ///< Weapons are numbered in the order they were found.
    CUB_WEAPON_2 = 1 << 14,
    CUB_WEAPON_3 = 1 << 15,
    CUB_WEAPON_4 = 1 << 16,
};

/// What the player does during one tick.
typedef struct cub_input {
    uint32_t buttons; ///< The `cub_button`s that are held. Opposites cancel.
    int32_t turn;     ///< To the right, as by a mouse. CUB_UNIT is one degree.
    int32_t look;     ///< Upwards, likewise.
    int32_t advance;  ///< Forwards, as by a stick. CUB_UNIT is full speed.
    int32_t sidestep; ///< To the right, likewise.
    int32_t reserved[3];
} cub_input;

typedef struct cub_pose {
    double x, y;
    double heading;
} cub_pose;

/// Starts a game at the scene's spawn. On failure `*game` is NULL.
cub_status cub_game_create(const cub_scene *scene, cub_game **game);
void cub_game_destroy(cub_game *game);

/// Advances the game by one tick. `input` may be NULL, which waits.
void cub_game_step(cub_game *game, const cub_input *input);

/// Where the player is. The heading is in [0, 360).
cub_pose cub_game_pose(const cub_game *game);

/// Puts the player at `where`, to the nearest millionth. Refuses with CUB_BAD_ARGUMENT, and changes
/// nothing, if the player could not stand there: off the floor, or in the cell of a solid sprite or
/// of a door that is not open wide enough to pass.
cub_status cub_game_place(cub_game *game, cub_pose where);

// ---- Drawing ------------------------------------------------------------------------------------

typedef enum cub_filter {
    CUB_FILTER_MIPMAP,  ///< Far walls do not shimmer. Its exact pixels may improve in a release.
    CUB_FILTER_NEAREST, ///< Each pixel is the texel under its centre.
} cub_filter;

typedef enum cub_faces {
    CUB_FACES_INWARD,  ///< Looking north you see NO.
    CUB_FACES_OUTWARD, ///< NO is on the faces that point north.
} cub_faces;

typedef struct cub_renderer_options {
    uint32_t width, height; ///< Up to 16,384. The default is 1280 by 720.
    double fov;             ///< Horizontal, in degrees from 1 to 179. The default is 80.
    cub_filter filter;
    cub_faces faces;
    uint32_t threads; ///< Up to 256, the caller's included. The default is one a core.
    const char *simd; ///< "scalar", or an instruction set that this processor has, such as "avx2".
    const cub_allocator *allocator;
    const void *reserved[8];
} cub_renderer_options;

/// Where a frame goes: the renderer's width by height of 32-bit 0x00RRGGBB, at any alignment.
typedef struct cub_frame {
    void *pixels;     ///< The top left pixel.
    ptrdiff_t stride; ///< Bytes from one row to the next. The default leaves no gap.
    double lag;       ///< From 0, the latest tick, to 1, the tick before it.
    const void *reserved[4];
} cub_frame;

/// Makes a renderer for frames of one size. On failure `*renderer` is NULL.
cub_status cub_renderer_create(const cub_renderer_options *options, cub_renderer **renderer);
void cub_renderer_destroy(cub_renderer *renderer);

/// Draws what the player sees. It writes every pixel of the frame, and nothing between its rows.
void cub_renderer_draw(cub_renderer *renderer, const cub_game *game, const cub_frame *frame);

#ifdef __cplusplus
}
#endif

#endif
