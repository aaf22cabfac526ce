#include "bot.h"

#include "fight.h"
#include "goal.h"
#include "navigation.h"

uint32_t bot_decide(bot *b, const cub_game *game) {
    if (game->state->phase == CUB_PHASE_DEAD) {
        return game->state->held & CUB_USE ? 0 : CUB_USE;
    }
    const enemy *target = fight_choose_target(game);
    b->ticks_in_sight = target ? b->ticks_in_sight + 1 : 0;
    uint32_t buttons = 0;
    if (b->ticks_in_sight > b->skill->reaction && fight_engage(b, game, target, &buttons)) {
        return buttons;
    }
    cell goal;
    return goal_choose(b, game, &goal) ? navigation_follow(&b->flow_field, game, goal) : 0;
}
