// The frame rate, counted as the number of different pictures while the player turns.
#include "tester/checks/evidence.h"
#include "tester/checks/in_game.h"
#include "tester/checks/live/live.h"

enum { COUNT_MS = 1000, REPEAT_MS = 33, POLL_MS = 1, FASTEST_COUNTED = 120 };

// A row just below the horizon, where the stripes show the smallest turn.
static int striped_row(const trial *t) {
    const int below = t->view.horizon + (int)(view_height(&t->view, 0, 1) / 8) + 1;
    return below * (int)t->image.window_height / (int)t->image.picture.height;
}

static int count_frames(trial *t) {
    const x11_display *d = &t->suite->x11;
    const int row = striped_row(t);
    const uint32_t width =
        t->image.window_width - t->image.window_width / 20; // as is on the screen
    const uint32_t until = child_age(&t->child) + COUNT_MS;
    uint32_t last = x11_hash_row(d, t->window, row, width);
    uint32_t repeat_due = child_age(&t->child) + REPEAT_MS;
    int frames = 0;
    x11_send_key(d, t->window, XK_Right, KEY_EVENT_DOWN);
    while (trial_wait(t, POLL_MS) && child_age(&t->child) < until) {
        const uint32_t now = x11_hash_row(d, t->window, row, width);
        frames += now != last;
        last = now;
        if (child_age(&t->child) >= repeat_due) {
            x11_send_key(d, t->window, XK_Right, KEY_EVENT_REPEAT);
            repeat_due += REPEAT_MS;
        }
    }
    x11_send_key(d, t->window, XK_Right, KEY_EVENT_UP);
    return frames * 1000 / COUNT_MS;
}

void judge_frame_rate(trial *t, const char *name) {
    const int rate = count_frames(t);
    if (record_end_of_play(t, name, "while the player turned", NOTE)) {
        return;
    }
    if (rate == 0) {
        record_verdict(t, name, SKIP, "the right arrow was not seen to move the player");
        return;
    }
    const bool too_fast = rate > FASTEST_COUNTED;
    const sentence detail = sentence_of(
        "%s %d frames a second while turning, at %u by %u%s", too_fast ? "more than" : "about",
        too_fast ? FASTEST_COUNTED : rate, t->image.window_width, t->image.window_height,
        t->suite->x11.borrowed ? "" : ", on a display with no graphics card");
    suite_record(t->suite, name, NOTE, detail.text);
}
