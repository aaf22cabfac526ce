// The name of a file in an episode's folder of saves, which says who made it and why:
//
//     000042-quick-5f0c91d2-07be44a1.save
//     number kind  playthrough run
#pragma once

#include "cub3d.h"

#include <limits.h>

typedef struct save_name {
    uint32_t number; // counts up through a game's folders, so the order needs no clock
    cub_slot_kind kind;
    uint32_t playthrough; // shared by every save that goes back to one new game
    uint32_t run;         // the process that wrote it
} save_name;

void save_name_format(save_name name, char text[NAME_MAX + 1]);

// Any name but one of ours gives a manual save whose other members are 0.
save_name save_name_parse(const char *text);

// A new playthrough or run. It is never 0, and fits in an off_t.
uint32_t save_name_new_id(void);
