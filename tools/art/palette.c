#include "palette.h"

#include <math.h>

enum { KEY_COUNT = 6, STEPS_PER_KEY = (RAMP_STEPS - 1) / (KEY_COUNT - 1) };

// Every third step is chosen; the two between are mixed from their neighbours.
static const uint32_t keys[RAMP_COUNT][KEY_COUNT] = {
    [RAMP_SANDSTONE] = {0x2B1D29, 0x5C3D3C, 0x966A4E, 0xC79B66, 0xE8C68A, 0xFDF0C2},
    [RAMP_OCHRE] = {0x2B1B28, 0x603938, 0x9A6144, 0xC98F58, 0xE9B978, 0xFDE6B0},
    [RAMP_LIMESTONE] = {0x2A2130, 0x584649, 0x8F7662, 0xC2A882, 0xE6D2A6, 0xFFF7DC},
    [RAMP_FIELDSTONE] = {0x211B29, 0x483B42, 0x756156, 0xA28A6D, 0xC9B48B, 0xEDE0B6},
    [RAMP_TERRACOTTA] = {0x2A1524, 0x5C282E, 0x944232, 0xC2653E, 0xE29259, 0xF9C88E},
    [RAMP_CLINKER] = {0x241424, 0x4F2531, 0x7F3B38, 0xA95844, 0xCC8160, 0xEBB78F},
    [RAMP_TEAL] = {0x12172E, 0x133A52, 0x166872, 0x279891, 0x68C8AE, 0xDCF8DC},
    [RAMP_BRASS] = {0x2A1A20, 0x5E3822, 0x9A6524, 0xD09C30, 0xF2D05C, 0xFFFBD0},
    [RAMP_IVY] = {0x101A24, 0x173634, 0x275A38, 0x4A823A, 0x86AE48, 0xD2E07E},
    [RAMP_MOSS] = {0x1A1C24, 0x353A2E, 0x585E33, 0x83873D, 0xB0B055, 0xE0DC8A},
};

int palette_step(float tone) {
    return (int)fminf(fmaxf(tone + 0.5f, 0), RAMP_STEPS - 1);
}

uint32_t palette_color(ramp material, int step) {
    const uint32_t below = keys[material][step / STEPS_PER_KEY];
    const uint32_t above = keys[material][(step + STEPS_PER_KEY - 1) / STEPS_PER_KEY];
    const uint32_t share = (uint32_t)step % STEPS_PER_KEY;
    uint32_t color = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        const uint32_t from = (below >> shift) & 0xFF;
        const uint32_t to = (above >> shift) & 0xFF;
        color |= (from * (STEPS_PER_KEY - share) + to * share) / STEPS_PER_KEY << shift;
    }
    return color;
}
