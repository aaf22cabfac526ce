#include "base/fixed.h"

fixed angle_wrap(fixed angle) {
    return (angle % FULL_TURN + FULL_TURN) % FULL_TURN;
}

// Taylor's series by Horner's rule, for an angle of at most 45 degrees:
//   sin x = x (1 - x²/(2·3) (1 - x²/(4·5) (...)))    cos x = 1 - x²/(1·2) (1 - x²/(3·4) (...))
static int64_t series(fixed angle, bool sine) {
    const int64_t pi = 3373259426; // times TRIG_ONE
    const int64_t x = angle * pi / HALF_TURN;
    const int64_t square = x * x / TRIG_ONE;
    int64_t sum = TRIG_ONE;
    for (int64_t n = sine ? 12 : 11; n > 0; n -= 2) {
        sum = TRIG_ONE - square * sum / TRIG_ONE / (n * (n + 1));
    }
    return sine ? x * sum / TRIG_ONE : sum;
}

int64_t angle_sin(fixed angle) {
    const fixed wrapped = angle_wrap(angle);
    const fixed half = wrapped % HALF_TURN;
    const fixed acute = half <= QUARTER_TURN ? half : HALF_TURN - half;
    const int64_t size =
        acute <= QUARTER_TURN / 2 ? series(acute, true) : series(QUARTER_TURN - acute, false);
    return wrapped < HALF_TURN ? size : -size;
}

int64_t angle_cos(fixed angle) {
    return angle_sin(angle + QUARTER_TURN);
}

fixed fixed_from_double(double value) {
    return (fixed)(value * CELL + (value < 0 ? -0.5 : 0.5));
}

bool fixed_parse(span s, fixed *value) {
    const bool negative = span_take_char(&s, '-');
    const span integer_part = span_take_digits(&s);
    const span decimals = span_take_char(&s, '.') ? span_take_digits(&s) : span_take(&s, 0);
    uint32_t units = 0;
    span_to_u32(integer_part, &units);
    fixed size = units;
    for (size_t i = 0; i < 6; i++) {
        size = size * 10 + (i < decimals.length ? decimals.start[i] - '0' : 0);
    }
    *value = negative ? -size : size;
    return s.length == 0 && integer_part.length + decimals.length > 0;
}

fixed fixed_sqrt(int64_t square) {
    uint64_t root = 0;
    for (uint64_t bit = UINT64_C(1) << 31; bit > 0; bit >>= 1) {
        if ((root | bit) * (root | bit) <= (uint64_t)square) {
            root |= bit;
        }
    }
    return (fixed)root;
}
