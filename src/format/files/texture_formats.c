#include "format/files/texture_formats.h"

#include <stdio.h>

// XPM has none, since every program reads it.
static const rule rule_of[IMAGE_UNKNOWN] = {
    [IMAGE_XPM42] = RULE_TEXTURE_XPM42,
    [IMAGE_PNG] = RULE_TEXTURE_PNG,
    [IMAGE_JPEG] = RULE_TEXTURE_JPEG_BMP,
    [IMAGE_BMP] = RULE_TEXTURE_JPEG_BMP,
};

bool texture_formats_allow(const diag *d, image_format format) {
    return format == IMAGE_XPM || (format != IMAGE_UNKNOWN && diag_allows(d, rule_of[format]));
}

void texture_formats_check(diag *d, place path, image_format format) {
    if (format != IMAGE_XPM) {
        const char *name = image_codecs[format].name;
        diagnose(d, rule_of[format], path, "the texture is %s %s file",
                 decoder_format_article(name), name);
        advise(d, "convert it to XPM, which MiniLibX reads");
    }
}

static format_list list_allowed(const diag *d, bool as_extensions) {
    image_format last = IMAGE_XPM;
    for (image_format f = 0; f < IMAGE_UNKNOWN; f++) {
        last = texture_formats_allow(d, f) ? f : last;
    }
    format_list list;
    size_t used = 0;
    for (image_format f = 0; f <= last; f++) {
        if (texture_formats_allow(d, f)) {
            const char *separator = used == 0 ? "" : f == last ? " or " : ", ";
            const char *word = as_extensions ? image_codecs[f].extensions[0] : image_codecs[f].name;
            used += (size_t)snprintf(list.text + used, sizeof list.text - used, "%s%s", separator,
                                     word);
        }
    }
    return list;
}

format_list texture_formats_names(const diag *d) {
    return list_allowed(d, false);
}

format_list texture_formats_extensions(const diag *d) {
    return list_allowed(d, true);
}
