#include "image/formats.h"

#include <string.h>

const image_codec image_codecs[IMAGE_UNKNOWN] = {
    [IMAGE_XPM] = {"XPM", {".xpm"}, xpm_decode},
    [IMAGE_XPM42] = {"XPM42", {".xpm42"}, xpm42_decode},
    [IMAGE_PNG] = {"PNG", {".png"}, png_decode},
    [IMAGE_JPEG] = {"JPEG", {".jpg", ".jpeg"}, jpeg_decode},
    [IMAGE_BMP] = {"BMP", {".bmp"}, bmp_decode},
};

image_format image_format_of_path(span path) {
    for (image_format f = 0; f < IMAGE_UNKNOWN; f++) {
        const char *const *extensions = image_codecs[f].extensions;
        if (span_ends_with_any_case(path, extensions[0]) ||
            (extensions[1] && span_ends_with_any_case(path, extensions[1]))) {
            return f;
        }
    }
    return IMAGE_UNKNOWN;
}

image_format image_format_of_contents(span bytes) {
    const char *name = decoder_guess_format(bytes);
    for (image_format f = 0; name && f < IMAGE_UNKNOWN; f++) {
        if (strcmp(name, image_codecs[f].name) == 0) {
            return f;
        }
    }
    return IMAGE_UNKNOWN;
}
