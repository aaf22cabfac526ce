// Keeps an episode in the game whose menu it was reached from. Its own files may name another game,
// or list no episodes.
#ifndef CUB3D_EPISODES_H
#define CUB3D_EPISODES_H

#include "campaign.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Whether `campaign` is one of several episodes of `game`, but has another name or list itself.
bool cub_campaign_should_join(const cub_campaign *campaign, const cub_campaign *game);

/// If it should, `campaign` takes copies of the name and the episodes of `game`. No other thread
/// may be using it. On failure it is unchanged.
cub_status cub_campaign_join(cub_campaign *campaign, const cub_campaign *game);

#ifdef __cplusplus
}
#endif

#endif
