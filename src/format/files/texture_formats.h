// Which formats of texture the rules in force allow.
#pragma once

#include "diag/diag.h"
#include "image/formats.h"

// Whether a texture in this format gets no finding for it. False for IMAGE_UNKNOWN.
bool texture_formats_allow(const diag *d, image_format format);

// Gives the finding, if the format has one.
void texture_formats_check(diag *d, place path, image_format format);

typedef struct format_list {
    char text[64];
} format_list;

// The allowed ones, for a message: "XPM, PNG or BMP", and ".xpm, .png or .bmp".
format_list texture_formats_names(const diag *d);
format_list texture_formats_extensions(const diag *d);
