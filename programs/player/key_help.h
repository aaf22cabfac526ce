// What the keys do, unless the settings say otherwise, for `--help`.
// Each row is a key, the spaces that line it up on a
// terminal, and its meaning.
#pragma once

// clang-format off
#define KEYS(ROW)                                                    \
    ROW("W A S D",     "       ", "walk")                            \
    ROW("Arrows",     "        ", "walk and turn")                   \
    ROW("Click",     "         ", "look with the mouse")             \
    ROW("Tab",     "           ", "free the pointer")                \
    ROW("PgUp PgDn",     "     ", "look up and down")                \
    ROW("Shift",     "         ", "run")                             \
    ROW("Space",     "         ", "jump")                            \
    ROW("C, Ctrl",     "       ", "crouch")                          \
    ROW("E, right click",     "", "open or shut a door")             \
    ROW("F, left click",     " ", "fire")                            \
    ROW("1-4, Q, wheel",     " ", "change weapon")                   \
    ROW("P",     "             ", "pause")                           \
    ROW("M",     "             ", "map; + and - zoom it")            \
    ROW("N",     "             ", "full map")                        \
    ROW("J",     "             ", "journal, in a game")              \
    ROW("F5, F9",     "        ", "quick save and load, in a game")  \
    ROW("F1",     "            ", "the keys, as they are bound")     \
    ROW("F3",     "            ", "frame time")                      \
    ROW("F11",     "           ", "full screen")                     \
    ROW("F12",     "           ", "screenshot")                      \
    ROW("Esc",     "           ", "the menu in a game; otherwise quit")
// clang-format on
