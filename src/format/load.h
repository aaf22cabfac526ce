// Loads a scene: runs the parser and the checks in order.
#pragma once

#include "format/loader.h"

// Makes `l->scene`, which is valid if no error was counted and the loader has not failed. Whatever
// the verdict, it is the caller's to keep or to discard.
void load_scene(loader *l, const char *path);
void load_discard(loader *l);
