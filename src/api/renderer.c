// The public calls that make a renderer, and describe it.
#include "render/renderer.h"

#include <string.h>

#include "base/limits.h"
#include "sys/default_allocator.h"

enum { DEFAULT_WIDTH = 1280, DEFAULT_HEIGHT = 720 };
enum { MIN_FOV = 1, DEFAULT_FOV = 80, MAX_FOV = 179 };

static cub_renderer_options with_defaults(const cub_renderer_options *given) {
    cub_renderer_options o = given ? *given : (cub_renderer_options){0};
    o.width = o.width ? o.width : DEFAULT_WIDTH;
    o.height = o.height ? o.height : DEFAULT_HEIGHT;
    o.fov = o.fov != 0 ? o.fov : DEFAULT_FOV;
    if (o.threads == 0) {
        const uint32_t cores = cpu_count();
        o.threads = MIN(cores, LIMIT_THREADS);
    }
    if (!o.simd || strcmp(o.simd, "auto") == 0) {
        o.simd = kernel_at(0)->name;
    }
    return o;
}

// Written so that a field of view that is not a number fails too.
static bool are_in_range(const cub_renderer_options *o) {
    return o->width <= LIMIT_FRAME_SIDE && o->height <= LIMIT_FRAME_SIDE && o->fov >= MIN_FOV &&
           o->fov <= MAX_FOV && (unsigned)o->filter <= CUB_FILTER_NEAREST &&
           (unsigned)o->faces <= CUB_FACES_OUTWARD && o->threads <= LIMIT_THREADS;
}

cub_status cub_renderer_create(const cub_renderer_options *options, cub_renderer **renderer) {
    *renderer = NULL;
    const cub_renderer_options o = with_defaults(options);
    const kernel *k = kernel_named(o.simd);
    if (!k || !are_in_range(&o)) {
        return CUB_BAD_ARGUMENT;
    }
    const projection l = {
        .width = (int32_t)o.width,
        .height = (int32_t)o.height,
        .focal = projection_focal((int32_t)o.width, fixed_from_double(o.fov)),
        .filter = o.filter,
        .faces = o.faces,
    };
    *renderer = renderer_create(sys_arena(o.allocator), &l, k, o.threads);
    return *renderer ? CUB_OK : CUB_NO_MEMORY;
}

void cub_renderer_destroy(cub_renderer *renderer) {
    if (renderer) {
        renderer_destroy(renderer);
    }
}

const char *cub_renderer_simd(const cub_renderer *renderer) {
    return renderer->kernel->name;
}

uint32_t cub_renderer_threads(const cub_renderer *renderer) {
    return pool_threads(renderer->workers);
}

const char *cub_simd_name(size_t index) {
    const kernel *k = kernel_at(index);
    return k ? k->name : NULL;
}
