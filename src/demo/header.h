// The top of a demo, which says what scene to open and how.
#pragma once

#include "demo/demo.h"
#include "format/loader.h"

// Reads up to the first cue, and leaves the demo's cursor there. False if this is no demo at all.
bool demo_read_header(cub_demo *demo, loader *l);
