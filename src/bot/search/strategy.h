// How each attempt at a level differs from the one before. The first plays as a person would. Later
// ones gather more, save ammunition, run past enemies, and try goals in other orders.
#pragma once

#include "bot/control/tactics.h"

typedef struct strategy {
    tactics tactics;
    bool is_daring;   // it tries harder leaps, and more places to use a switch from
    bool leaves_last; // it does all else that it can before it takes an exit
    bool improvises;  // it tries random moves where the navigation graph has none
    uint32_t shuffle; // seeds the order of goals; 0 for the nearest first
    uint32_t budget;  // how many errands may lead nowhere
} strategy;

// Attempts count from 0.
strategy strategy_for_attempt(uint32_t attempt);

// For another try at a goal that has failed. Tries count from 0, which is `first` itself.
enum { TRIES_PER_GOAL = 4 };
tactics strategy_retry(tactics first, uint32_t try);
