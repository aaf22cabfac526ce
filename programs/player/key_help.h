// What the keys do, for `--help` and for F1. Each row is a key, the spaces that line it up on a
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
    ROW("F1",     "            ", "these keys")                      \
    ROW("F3",     "            ", "frame time")                      \
    ROW("F11",     "           ", "full screen")                     \
    ROW("F12",     "           ", "screenshot")                      \
    ROW("Esc",     "           ", "quit")
// clang-format on
