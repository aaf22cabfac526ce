#include "lsp/features/glossary.h"

#include "internal/count_of.h"

#include <string.h>

static const struct {
    const char *word, *meaning;
} entries[] = {
    {"FLOORS", "The height of each cell's floor: `0` to `9` or `a` to `z` times the step. A dot "
               "means 0."},
    {"CEILINGS", "The height of each cell's ceiling, or of a wall's top: `0` to `9` or `a` to `z` "
                 "times the step. A dot means 1 above the floor."},
    {"GAME", "The game's name, for its title screen and its saves."},
    {"EPISODE", "The path of an episode's first level, and then its title. The list counts only "
                "if it has the level that the game starts in."},
    {"OPENING", "One paragraph of what a new game tells before its first level."},
    {"ENDING", "One paragraph of what is told when an exit of this level finishes the game."},
    {"switch", "A wall that sends on its channel each time that it is used."},
    {"portal", "A wall with one open side. What enters it comes out of the other portal with the "
               "same `link`."},
    {"window", "A panel that stops bodies. Sight, light and shots pass it."},
    {"sends", "The channel on which a switch sends when it is used, a floor when it is stepped on, "
              "an item when it is taken, or an enemy when it dies."},
    {"receives", "The channel that opens this door or moves this lift. Nothing else then does."},
    {"link", "The name that the two portals of a pair share."},
    {"teleport", "The name that two floors share. A body that steps onto one moves to the other."},
    {"says", "The words to show when the cell is used or stepped on."},
    {"mirror", "The wall reflects on every face."},
    {"bars", "Sight, light and shots pass this door even while it is shut."},
    {"side", "The texture of the cell's risers and lintels."},
    {"damage", "The harm of one hit. On a floor, that of each second spent on it."},
    {"push", "How many cells the enemy's blow or missile shoves the player."},
    {"boss", "The name on a health bar, which shows while the enemy is awake."},
    {"phantom", "Only mirrors show the enemy, except while it attacks, flinches or dies."},
    {"rises", "Makes the floor a lift, which travels this many cells upwards."},
    {"raised", "The lift starts at the top."},
    {"speed", "How fast a lift or an enemy moves, in cells a second."},
    {"wait", "The seconds before a door shuts or a lift goes back. 0 means never."},
};

const char *glossary_find(const char *word, size_t size) {
    for (size_t i = 0; i < COUNT_OF(entries); i++) {
        if (strlen(entries[i].word) == size && memcmp(entries[i].word, word, size) == 0) {
            return entries[i].meaning;
        }
    }
    return NULL;
}
