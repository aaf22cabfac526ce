#include "bot/search/strategy.h"

#include "base/macros.h"

enum { GREEDY = 10, INSATIABLE = 1000, FIRST_BUDGET = 48, MOST_DOUBLINGS = 16 };

strategy strategy_for_attempt(uint32_t attempt) {
    static const strategy cycle[] = {
        {.tactics = {FIGHT_ALL, .greed = 1}},
        {.tactics = {FIGHT_ALL, .greed = GREEDY}, .leaves_last = true},
        {.tactics = {FIGHT_FOR_FREE, .closes_in = true, .greed = INSATIABLE}, .leaves_last = true},
        {.tactics = {FIGHT_IF_NEEDED, .greed = 0}},
        {.tactics = {FIGHT_FOR_FREE, .greed = GREEDY}},
        {.tactics = {FIGHT_IF_NEEDED, .closes_in = true, .greed = INSATIABLE}, .leaves_last = true},
    };
    const uint32_t round = attempt / COUNT_OF(cycle);
    strategy s = cycle[attempt % COUNT_OF(cycle)];
    s.is_daring = attempt > 1;
    s.improvises = attempt > 3;
    s.tactics.seed = s.shuffle = round > 0 ? attempt : 0;
    s.budget = (uint32_t)FIRST_BUDGET << MIN(attempt / 2, MOST_DOUBLINGS);
    return s;
}

tactics strategy_retry(tactics first, uint32_t try) {
    tactics t = first;
    t.seed = try == 0 ? first.seed : first.seed * TRIES_PER_GOAL + try;
    if (try == 1) {
        t.greed = MAX(first.greed, GREEDY);
    } else if (try == 2) {
        t.aggression = first.aggression == FIGHT_IF_NEEDED ? FIGHT_ALL : FIGHT_IF_NEEDED;
        t.greed = 1;
    } else if (try == 3) {
        t.closes_in = !first.closes_in;
    }
    return t;
}
