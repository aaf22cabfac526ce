#include "render/light_and_fog.h"

fog_sample fog_at(const fog *f, double depth) {
    return f->distance > 0 ? fog_at_density(f, fog_density(f, depth)) : (fog_sample){LIGHT_ONE, 0};
}
