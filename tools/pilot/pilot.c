#include "pilot.h"

#include "errand.h"
#include "fight.h"
#include "route.h"

uint32_t pilot_decide(pilot *p, const cub_game *game) {
    if (game->state->phase == CUB_PHASE_DEAD) {
        return game->state->held & CUB_USE ? 0 : CUB_USE;
    }
    const enemy *foe = fight_choose_foe(game);
    p->ticks_in_sight = foe ? p->ticks_in_sight + 1 : 0;
    uint32_t buttons = 0;
    if (p->ticks_in_sight > p->skill->reaction && fight_engage(p, game, foe, &buttons)) {
        return buttons;
    }
    cell goal;
    return errand_choose(p, game, &goal) ? route_follow(&p->flow_field, game, goal) : 0;
}
