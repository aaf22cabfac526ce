// Writes a frame as a data URL, so that a page needs no other file.
#pragma once

#include "common/frames/framebuffer.h"

#include <stdio.h>

void png_url_write(FILE *out, const framebuffer *frame);
