#include "common/cli/frame_options.h"

#include "cub3d.h"

enum { MAX_THREADS = 256, MAX_SIMD_NAMES = 16 };

static bool take_size(option_arg arg, void *options) {
    cub_renderer_options *frame = options;
    return option_size(arg, FRAME_LONGEST_SIDE, &frame->width, &frame->height);
}

static bool take_fov(option_arg arg, void *member) {
    const char *expected = "a number of degrees from 1 to 179";
    double *fov = member;
    if (!option_reals(arg, expected, fov, 1)) {
        return false;
    }
    if (*fov < 1 || *fov > 179) {
        option_refuse(arg, expected);
        return false;
    }
    return true;
}

static bool take_filter(option_arg arg, void *member) {
    static const char *const words[] = {
        [CUB_FILTER_MIPMAP] = "mipmap", [CUB_FILTER_NEAREST] = "nearest"};
    size_t index = 0;
    const bool known = option_choice(arg, words, COUNT_OF(words), &index);
    *(cub_filter *)member = (cub_filter)index;
    return known;
}

static bool take_faces(option_arg arg, void *member) {
    static const char *const words[] = {
        [CUB_FACES_INWARD] = "inward", [CUB_FACES_OUTWARD] = "outward"};
    size_t index = 0;
    const bool known = option_choice(arg, words, COUNT_OF(words), &index);
    *(cub_faces *)member = (cub_faces)index;
    return known;
}

static bool take_threads(option_arg arg, void *member) {
    return option_number(arg, 1, MAX_THREADS, member);
}

static bool take_simd(option_arg arg, void *member) {
    const char *words[MAX_SIMD_NAMES] = {"auto"};
    size_t count = 1;
    for (; count < COUNT_OF(words) && cub_simd_name(count - 1); count++) {
        words[count] = cub_simd_name(count - 1);
    }
    size_t index = 0;
    const bool known = option_choice(arg, words, count, &index);
    *(const char **)member = index > 0 ? words[index] : NULL;
    return known;
}

bool frame_options_take_no_hud(option_arg arg, void *flags) {
    (void)arg;
    *(uint32_t *)flags |= CUB_DRAW_NO_HUD;
    return true;
}

const option frame_options[] = {
    {"size", "WxH", "the frame in pixels (1280x720)", take_size, 0, 0},
    {"fov", "DEGREES", "the horizontal field of view (80)", take_fov,
     offsetof(cub_renderer_options, fov), 0},
    {"filter", "KIND", "mipmap, or nearest for exact texels (mipmap)", take_filter,
     offsetof(cub_renderer_options, filter), 0},
    {"faces", "WAY",
     "inward: looking north you see NO (the default)\n"
     "outward: NO is on the faces that point north",
     take_faces, offsetof(cub_renderer_options, faces), 0},
    {"threads", "N", "how many threads draw (one a core)", take_threads,
     offsetof(cub_renderer_options, threads), 0},
    {"simd", "NAME", "scalar, or an instruction set such as avx2 (auto)", take_simd,
     offsetof(cub_renderer_options, simd), 0},
    {0},
};
