#include "session.h"

const char *session_step(session *s, const cub_input *input) {
    if (s->watched) {
        s->has_failed |= !playback_step(s->watched);
        return playback_is_over(s->watched) ? "The demo has ended. Esc quits." : NULL;
    }
    s->has_failed |= !stage_step(s->stage, input);
    if (s->recording && !cub_recorder_add(&s->recording->recorder, input, s->stage->game)) {
        session_end(s);
        return "The recording is saved, and ends here: a demo can be no longer.";
    }
    return NULL;
}

void session_end(session *s) {
    if (s->recording) {
        s->has_failed |= !recording_finish(s->recording, s->stage->game);
        s->recording = NULL;
    }
}
