// Serves a generated scene to the loader from memory, as if its files had been written.
#pragma once

#include "internal/generate.h"

#define GENERATED_SCENE_PATH "generated.cub"

// `g` must outlive the reader.
cub_reader generated_reader(cub_generated *g);
