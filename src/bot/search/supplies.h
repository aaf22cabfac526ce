// Which health, armour, ammunition or treasure is worth a detour on the way to a goal.
#pragma once

#include "bot/search/sandbox.h"

enum { MAX_SHUNNED = 32 };

// Items that the player has tried for in vain.
typedef struct shunned_items {
    uint32_t indices[MAX_SHUNNED];
    uint32_t count;
} shunned_items;

typedef struct supply {
    goal goal;
    uint32_t cost;  // of getting there
    bool is_urgent; // it is needed more than the fight at hand
} supply;

// `w->to_goal` must be the flow field of `main`. Only items from which it leads on are chosen.
bool supplies_choose(sandbox *w, const orders *main, const shunned_items *shunned, supply *found);

// The goal of taking an item. Its node is NO_NODE if it lies where no body can be.
goal goal_of_item(const sandbox *w, uint32_t index);
