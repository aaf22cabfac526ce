// Every prefab. prefab_table.c explains how one is drawn.
#pragma once

#include "generate/game/prefab.h"

enum { PREFAB_MAX_COUNT = 64 };

extern const prefab prefab_table[];
extern const int prefab_count;
