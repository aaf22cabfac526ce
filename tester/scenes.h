// Writes scenes from patterns, in which a few characters stand for what is known only at run time:
//
//     @  the textures' folder, with a slash      ~  their extension
//     ^  the same, from the working directory    %  their extension in capitals
//     $  a NUL byte                              *  65,536 walls
#pragma once

#include "sight/marks.h"
#include "suite.h"

#define LINE_NO "NO @north~\n"
#define LINE_SO "SO @south~\n"
#define LINE_WE "WE @west~\n"
#define LINE_EA "EA @east~\n"
#define LINE_F "F " FLOOR_VALUE "\n"
#define LINE_C "C " CEILING_VALUE "\n"
#define TEXTURES LINE_NO LINE_SO LINE_WE LINE_EA
#define COLOURS "\n" LINE_F LINE_C "\n"
#define ELEMENTS TEXTURES COLOURS

// The plain scene is laid out as the assignment's own example is. Every program should play it.
#define PLAIN_MAP "1111111\n1000001\n1000001\n100N001\n1000001\n1111111\n"
#define PLAIN_SCENE ELEMENTS PLAIN_MAP

// Each scene has a folder to itself, named after its check. `file` may be NULL for scene.cub.
path scene_path(const suite *s, const char *check, const char *file);

// If `from` is not NULL, the first piece of the pattern that matches it is replaced by `to`.
void scene_write(const suite *s, const path *file, const char *pattern, const char *from,
                 const char *to);

// A rectangle of floor round the player. Distances are in cells, as the player faces.
typedef struct room {
    mark facing;
    int ahead, aside, behind;
    int pillar_ahead, pillar_left; // both 0 for none
    const char *elements;          // NULL for the usual ones
} room;

path scene_of_room(const suite *s, const char *check, room r);
path scene_of_map(const suite *s, const char *check, const char *map);
