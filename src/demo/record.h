// Writes a demo as it is played. Ticks with the same input share a line.
#pragma once

#include "cub3d_internal.h"

void record_header(cub_recorder *r, const char *scene, const cub_scene_options *options);
void record_tick(cub_recorder *r, cub_input input);
void record_end_line(cub_recorder *r);
void record_scene_hash(cub_recorder *r, uint64_t hash);
void record_game_hash(cub_recorder *r, uint64_t hash);
