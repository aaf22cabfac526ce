// What it takes to start this program's game, and to move in it.
#pragma once

#include "tester/system/x11_pointer.h"

typedef enum wake_kind { WAKE_NONE, WAKE_EXPOSE, WAKE_KEY, WAKE_CLICK } wake_kind;

// An event that gets a program past its menu, or makes it draw at all.
typedef struct wake_event {
    wake_kind kind;
    KeySym key;
    point at;
} wake_event;

typedef struct controls {
    wake_event wake;
    bool has_menu; // that hides the walls; so an empty window means that it is still loading
    bool menu_shows_walls; // so walls alone do not prove that the game has started
    double menu_fraction;  // how much of the picture changes when such a menu goes
    bool wake_turns;       // the click also turns the player, by mouse look
    bool unresponsive;     // no key moved the player, whatever was tried first
    bool stuck_in_menu;    // probably: it is unresponsive, and draws something over the scene
    bool zqsd;             // it has Z and Q in place of W and A, as a French keyboard does
} controls;
