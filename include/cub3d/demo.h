// Demos: the input for each tick of a game, as a text file. docs/demos.md has the format.
#ifndef CUB3D_DEMO_H
#define CUB3D_DEMO_H

#include "campaign.h"

#ifdef __cplusplus
extern "C" {
#endif

/// A demo that can be played through once:
///
///     cub_campaign_load(cub_demo_scene_path(demo), cub_demo_options(demo), report, &campaign);
///     cub_demo_start(demo, campaign, report, &game);
///     while (cub_demo_verify(demo, game, report) == CUB_OK && cub_demo_next(demo, &input)) {
///         cub_game_step(game, &input);
///         cub_game_travel(game, report);
///     }
typedef struct cub_demo cub_demo;

/// Reads and checks a whole demo, and the save that it starts from if it has one. `options` and
/// `report` may be NULL; the report is emptied first. On failure `*demo` is NULL.
cub_status cub_demo_load(const char *path, const cub_scene_options *options, cub_report *report,
                         cub_demo **demo);
void cub_demo_destroy(cub_demo *demo);

/// What to give cub_campaign_load. The options are the demo's own, with the caller's over them.
/// Both last as long as the demo.
const char *cub_demo_scene_path(const cub_demo *demo);
const cub_scene_options *cub_demo_options(const cub_demo *demo);

/// Makes the game that the demo begins with: a new one, or that of its save. `report` may be NULL;
/// it is emptied only if there is a save. On failure `*game` is NULL.
cub_status cub_demo_start(const cub_demo *demo, cub_campaign *campaign, cub_report *report,
                          cub_game **game);

/// How many ticks it has, and how many cub_demo_next has given.
uint64_t cub_demo_ticks(const cub_demo *demo);
uint64_t cub_demo_played(const cub_demo *demo);

/// Gives the input for the next tick. False if there are none left.
bool cub_demo_next(cub_demo *demo, cub_input *input);

/// Compares the game with the hashes that the demo has at this point, if any. The first difference
/// is added to `report`, which may be NULL and is not emptied. It is CUB_INVALID, unless the
/// options make `demo-differs` a warning.
cub_status cub_demo_verify(cub_demo *demo, const cub_game *game, cub_report *report);

/// The game's hash as a demo of this one's version would hold it.
uint64_t cub_demo_hash(const cub_demo *demo, const cub_game *game);

/// A demo that is being written.
typedef struct cub_recording cub_recording;

typedef struct cub_recording_options {
    cub_sink sink;    ///< Takes the text. Required.
    const char *path; ///< Where it will be kept, since its paths start from its own folder. The
                      ///< default is the working directory.
    const char *from; ///< The path of the save that the game has just been restored from, if any.
    const void *reserved[4];
} cub_recording_options;

/// Writes the header. The game must be of a campaign, and just as it was started
/// or restored. Fails with CUB_BAD_ARGUMENT if it is not, or if no path leads from the demo to the
/// scene, and with CUB_WRITE_FAILED if the sink does. On failure `*recording` is NULL.
cub_status cub_recording_create(const cub_game *game, const cub_recording_options *options,
                                cub_recording **recording);
/// Writes nothing, so call cub_recording_finish first.
void cub_recording_destroy(cub_recording *recording);

/// Records a tick: call it after cub_game_step and cub_game_travel. It allocates nothing. `input`
/// may be NULL. False if the recording must end here, because the demo is as long as one may be,
/// the sink has failed, or the input is one that no demo can hold: more than a revolution, more
/// than full speed, or an unknown button.
bool cub_recording_add(cub_recording *recording, const cub_input *input, const cub_game *game);

/// Writes the last lines. CUB_WRITE_FAILED means that the demo is not whole, because of the sink
/// or an input. Afterwards cub_recording_add records nothing.
cub_status cub_recording_finish(cub_recording *recording, const cub_game *game);

/// Gives `sink` the lines that cub_recording_finish would write now, and leaves the recording as it
/// is. With this a file can be a whole demo after every tick. If `game` is NULL they have no hash,
/// which saves a pass over the game.
cub_status cub_recording_peek_ending(const cub_recording *recording, const cub_game *game,
                                     cub_sink sink);

#ifdef __cplusplus
}
#endif

#endif
