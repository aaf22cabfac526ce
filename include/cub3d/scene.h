// Scenes: a map with its textures, loaded once and never changed.
#ifndef CUB3D_SCENE_H
#define CUB3D_SCENE_H

#include "report.h"

#ifdef __cplusplus
extern "C" {
#endif

/// The answers that programs give to the points which the format leaves open.
typedef enum cub_rules {
    CUB_RULES_DEFAULT,
    CUB_RULES_SUBJECT,
    CUB_RULES_STRICT,
    CUB_RULES_FLOOD,
} cub_rules;

/// The name that `--rules` takes, such as "subject", or NULL if there is no such rule set. Count up
/// from 0 to list them all. The name lasts forever.
const char *cub_rules_name(cub_rules rules);

/// Changes the level of a disputed rule. The code "warnings" means all that would be warnings.
typedef struct cub_override {
    const char *code;
    cub_level level;
} cub_override;

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the order is part of the ABI
typedef struct cub_scene_options {
    cub_rules rules;
    const cub_override *overrides; ///< Of two for one code, the later counts.
    size_t override_count;
    const char *const *legends; ///< Files of elements, read as if the scene began with `USE` lines.
    size_t legend_count;
    const cub_reader *reader;
    const cub_allocator *allocator; ///< Also serves the games made from the scene.
    /// The folder that `stock:` paths start from, as the reader knows it. If NULL, the assets that
    /// came with cub3D are looked for near the shared library, near the program, and then in the
    /// folders of `XDG_DATA_DIRS`. The path of a scene, demo or save may be a stock path too.
    const char *stock;
    /// Makes a world of a faulty scene, if it has a map. Each fault is then a warning that says
    /// what was guessed. A valid scene loads as it would without this.
    bool guess;
    const void *reserved[6];
} cub_scene_options;

/// Loads a scene and its textures. `report` may be NULL; otherwise it is emptied first.
/// On failure `*scene` is NULL.
///
/// Every file that it names must exist. But the textures and sounds of a legend's tile that cannot
/// appear are not opened. `cub3D check` judges those too.
cub_status cub_scene_load(const char *path, const cub_scene_options *options, cub_report *report,
                          cub_scene **scene);

/// The same for `size` bytes of text, which need no final NUL and are read during the call alone.
/// The scene is read as if it were the file `path`: relative paths start from that folder, findings
/// name that file, and the name is the default title. The file need not exist, and may have any
/// name. NULL means "untitled.cub". Textures, legends and sounds still come from the options'
/// reader.
cub_status cub_scene_load_memory(const char *bytes, size_t size, const char *path,
                                 const cub_scene_options *options, cub_report *report,
                                 cub_scene **scene);

void cub_scene_destroy(cub_scene *scene);

/// The scene's name, in printable UTF-8. It lasts as long as the scene.
const char *cub_scene_title(const cub_scene *scene);

/// Gives the size in pixels that the scene's `R` line asks for, which may exceed what a renderer
/// accepts. If there is no such line, it returns false and stores nothing.
bool cub_scene_resolution(const cub_scene *scene, uint32_t *width, uint32_t *height);

#ifdef __cplusplus
}
#endif

#endif
