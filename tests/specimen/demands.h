// What real programs have demanded of a valid scene, each of which stops the plain one from
// playing. Each call returns NULL, or else the program's complaint.
#pragma once

#include "specimen.h"

const char *demand_of_scene_path(const char *path);
const char *demand_of_text(const char *text);
const char *demand_of_map(const scene *s);
const char *demand_of_texture_path(const char *path);
const char *demand_of_texture(const image *texture);
