// Predicts what the XPM loader of MiniLibX for Linux does with a file. docs/textures.md lists the
// ways in which it differs from xpm_decode.
#pragma once

#include "image/decoder.h"

// `bytes` must be a file that xpm_decode accepts. True if MiniLibX loads it safely, and gives the
// same 32 bits for every pixel. Otherwise the decoder's outcome has the first cause and its remedy.
bool minilibx_agrees(decoder *d, span bytes);
