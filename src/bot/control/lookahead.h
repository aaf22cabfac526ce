// Dodging, by receding-horizon control: the next second is played on a copy of the game. If the
// usual behaviour gets the player hurt there, so is each manoeuvre, and the best one is taken.
#pragma once

#include "bot/control/pilot.h"

// The choice is to be made again after this many ticks.
enum { TICKS_PER_MANOEUVRE = 15 };

typedef struct lookahead {
    cub_game *scratch; // a clone of the game, which is overwritten
    manoeuvre latest;
    uint64_t safe_until; // the tick before which there is no need to look again
    bool is_impatient;   // it accepts any damage short of death, since dodging has led nowhere
} lookahead;

manoeuvre lookahead_choose(lookahead *l, const pilot *p, const orders *o, const cub_game *game);
