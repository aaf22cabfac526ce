// Campaigns: games of several levels.
#ifndef CUB3D_CAMPAIGN_H
#define CUB3D_CAMPAIGN_H

#include "game.h"
#include "scene.h"

#ifdef __cplusplus
extern "C" {
#endif

/// A first level, and every level that can be reached through its exits. It owns their scenes.
/// Threads may share a campaign, if its allocator and its reader can serve several at once.
///
///     cub_game_step(game, &input);
///     ... read the events ...
///     if (cub_game_travel(game, report) != CUB_OK) { ... }
typedef struct cub_campaign cub_campaign;

/// Loads the scene at `path` as the first level, and checks the whole game. Any scene will do, even
/// one without exits. Later levels are loaded when a game first comes to them, so the `context` of
/// the options' reader must outlive the campaign. `options` and `report` may be NULL; the report is
/// emptied first. On failure `*campaign` is NULL.
cub_status cub_campaign_load(const char *path, const cub_scene_options *options, cub_report *report,
                             cub_campaign **campaign);
/// Destroys its scenes too, so it must outlive its games.
void cub_campaign_destroy(cub_campaign *campaign);

/// The game's name: its `GAME` line, or else the first level's title. It lasts as long as the
/// campaign.
const char *cub_campaign_name(const cub_campaign *campaign);

/// A part of a game that can be started by itself, as a campaign of its own.
typedef struct cub_episode {
    const char *title;
    /// Of its first level, for cub_campaign_load. A stock level has a stock path.
    const char *path;
    bool is_current; ///< It is this campaign.
    const void *reserved[4];
} cub_episode;

/// The episodes of the game that the campaign is part of. One is always the campaign itself. False,
/// with `*episode` unchanged, if there is no such index. The strings last as long as the campaign.
bool cub_campaign_episode(const cub_campaign *campaign, size_t index, cub_episode *episode);

/// An episode that was reached from a game's menu belongs to that game, though its own files may
/// name another or list no episodes. This is true if `campaign` is such an episode of `game`.
bool cub_campaign_should_join(const cub_campaign *campaign, const cub_campaign *game);

/// If it should, `campaign` takes copies of the name and the episodes of `game`. No other thread
/// may be using it. On failure it is unchanged.
cub_status cub_campaign_join(cub_campaign *campaign, const cub_campaign *game);

/// Starts a game at the first level's spawn. On failure `*game` is NULL.
cub_status cub_campaign_start(cub_campaign *campaign, cub_game **game);

/// A tick reads no files, so at an exit to another level the game stops in CUB_PHASE_LEAVING. This
/// call then starts that level, in the same handle. In any other phase it does nothing.
///
/// It replaces the tick's events with those of the new level's start, so read them first. `report`
/// may be NULL; it is emptied only if the game was leaving. On failure the game is unchanged, and
/// the call may be tried again. A game from cub_game_create cannot leave its level:
/// CUB_BAD_ARGUMENT.
cub_status cub_game_travel(cub_game *game, cub_report *report);

/// A campaign keeps every level that it has loaded. This frees all but the first, and the one that
/// `game` is in. They are read again when they are next needed. It cannot fail.
///
/// The campaign must have no game in any other level, and no other thread may be using it. The
/// scenes and paths of the levels that are freed end here. `game` may be NULL.
void cub_campaign_trim(cub_campaign *campaign, const cub_game *game);

/// The path of the level that the game is in, or NULL for a game from cub_game_create.
/// It lasts as long as the level's scene.
const char *cub_game_level_path(const cub_game *game);
/// In CUB_PHASE_LEAVING, the path of the level that comes next. Otherwise NULL.
/// It lasts as long as the scene.
const char *cub_game_destination(const cub_game *game);

/// Moves a game into a campaign that was loaded after its files were edited. The level that it is
/// in starts again, but a living player keeps place, heading and inventory. If something is now in
/// the way, the player moves to the nearest free floor that can be reached from the spawn.
/// With a living player, switches, lifts and doors that receive a channel keep their state too.
///
/// Afterwards the game no longer needs its old campaign. `report` may be NULL; it is emptied first.
/// On failure the game is unchanged. A game from cub_game_create moves to the first level.
cub_status cub_game_reload(cub_game *game, cub_campaign *campaign, cub_report *report);

#ifdef __cplusplus
}
#endif

#endif
