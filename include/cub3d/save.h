// Saves: a game in a file, to play on from later. docs/saves.md has the format.
#ifndef CUB3D_SAVE_H
#define CUB3D_SAVE_H

#include "campaign.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Writes the whole state of a game to `sink`, as text that is the same on every machine. `path` is
/// where it will be kept, since its paths start from its own folder; NULL means the working
/// directory. It opens no file for writing.
///
/// Fails with CUB_BAD_ARGUMENT if the game is not of a campaign, or if no path leads from the save
/// to its levels, and with CUB_WRITE_FAILED if the sink does.
cub_status cub_game_save(const cub_game *game, const char *path, cub_sink sink);

/// A save that has been read. It never changes, so threads may share it.
///
///     cub_save_load("quick.save", NULL, report, &save);
///     cub_campaign_load(cub_save_scene_path(save), cub_save_options(save), report, &campaign);
///     cub_save_restore(save, campaign, report, &game);
typedef struct cub_save cub_save;

/// Reads a save, and refuses one that is damaged or from a newer release with CUB_INVALID. To read
/// from memory, give the options a reader. `options` and `report` may be NULL; the report is
/// emptied first. On failure `*save` is NULL.
cub_status cub_save_load(const char *path, const cub_scene_options *options, cub_report *report,
                         cub_save **save);
void cub_save_destroy(cub_save *save);

/// What to give cub_campaign_load, unless that campaign is loaded already. The options are the
/// save's own, with the caller's over them. Both last as long as the save.
const char *cub_save_scene_path(const cub_save *save);
const cub_scene_options *cub_save_options(const cub_save *save);

/// What a list of saves shows. No level is read for it.
typedef struct cub_save_summary {
    const char *title;      ///< Of the level.
    const char *level_path; ///< Tells levels of one title apart.
    uint32_t level;         ///< From 1.
    uint64_t ticks;         ///< Since the game began.
    cub_difficulty difficulty;
    bool is_finished;
    const void *reserved[4];
} cub_save_summary;

/// Its strings last as long as the save.
cub_save_summary cub_save_summarize(const cub_save *save);

/// Makes a game that goes on just as the saved one would have. It does not need the save
/// afterwards.
///
/// If the level has been edited since, the game starts it afresh with what the player brought to
/// it, and the report has the warning `save-differs`. A state that no tick could safely go on from
/// is CUB_INVALID. `report` may be NULL; it is emptied first. On failure `*game` is NULL.
cub_status cub_save_restore(const cub_save *save, cub_campaign *campaign, cub_report *report,
                            cub_game **game);

#ifdef __cplusplus
}
#endif

#endif
