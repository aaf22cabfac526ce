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

#ifdef __cplusplus
}
#endif

#endif
