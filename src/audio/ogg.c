// The audio in an Ogg file: Vorbis, or Opus (RFC 7845).
//
// A file is a chain of links, which play one after another. A link is one or more streams that run
// side by side, such as sound and video, and it opens with the first page of each.
#include "audio/ogg_pages.h"
#include "audio/sound_info.h"

enum { OPUS_RATE = 48000, OPUS_SHORTEST_PACKET = 120, OPUS_LONGEST_PACKET = 5760 };

typedef enum codec { CODEC_NONE, CODEC_VORBIS, CODEC_OPUS } codec;

// The audio stream of one link.
typedef struct audio_stream {
    codec codec;
    uint32_t serial, next_sequence, rate;
    uint32_t header_packets, packets;
    uint32_t shortest_packet, longest_packet; // in frames
    uint64_t granule, frames;
    bool has_ended;
} audio_stream;

typedef struct chain {
    sound_info *info;
    codec codec;             // one decoder plays every link
    const char *other_codec; // in this link, if it has one that we can name
    audio_stream audio;
} chain;

static bool damaged_header(sound_info *info) {
    return sound_fault(info, "has a damaged header");
}

static uint64_t milliseconds_of(const audio_stream *s) {
    return s->codec ? (s->frames * 1000 + s->rate - 1) / s->rate : 0;
}

static void fault_here(const chain *c, const char *what) {
    const unsigned long long seconds = (c->info->milliseconds + milliseconds_of(&c->audio)) / 1000;
    sound_fault(c->info, "%s at %llu:%02llu", what, seconds / 60, seconds % 60);
}

// header = 1 "vorbis" version:4 channels:1 rate:4 bitrates:12 block-sizes:1 framing:1
static bool parse_vorbis(span header, audio_stream *s, sound_info *info) {
    if (header.length < 30 || u32_at(header, 7) != 0 || u8_at(header, 29) % 2 == 0) {
        return damaged_header(info);
    }
    const uint32_t short_block = 1U << u8_at(header, 28) % 16;
    const uint32_t long_block = 1U << u8_at(header, 28) / 16;
    if (short_block < 64 || long_block < short_block || long_block > 8192) {
        return damaged_header(info);
    }
    *s = (audio_stream){.codec = CODEC_VORBIS,
                        .rate = u32_at(header, 12),
                        .header_packets = 3,
                        .shortest_packet = short_block / 2,
                        .longest_packet = long_block / 2};
    return sound_check_format(info, u8_at(header, 11), s->rate);
}

// header = "OpusHead" version:1 channels:1 pre-skip:2 original-rate:4 gain:2 family:1 mapping?
static bool parse_opus(span header, audio_stream *s, sound_info *info) {
    if (header.length < 19 || u8_at(header, 8) > 15) {
        return damaged_header(info);
    }
    const uint32_t channels = u8_at(header, 9);
    const uint32_t family = u8_at(header, 18);
    if (family > 1) {
        return sound_fault(info, "has Opus channels that belong to no loudspeakers");
    }
    if (family == 0 ? channels > 2 : header.length < 21 + channels) {
        return damaged_header(info);
    }
    *s = (audio_stream){.codec = CODEC_OPUS,
                        .rate = OPUS_RATE,
                        .header_packets = 2,
                        .shortest_packet = OPUS_SHORTEST_PACKET,
                        .longest_packet = OPUS_LONGEST_PACKET};
    return sound_check_format(info, channels, s->rate);
}

static const char *name_other_codec(span header) {
    static const char *const codecs[][2] = {
        {"\177FLAC", "FLAC"}, {"Speex   ", "Speex"}, {"\200theora", "Theora video"}};
    for (size_t i = 0; i < COUNT_OF(codecs); i++) {
        if (span_starts_with(header, codecs[i][0])) {
            return codecs[i][1];
        }
    }
    return NULL;
}

// Each of these steps returns false if a decoder would get no further.
static bool begin_stream(chain *c, const ogg_page *page) {
    const bool is_vorbis = span_starts_with(page->body, "\1vorbis");
    if (!is_vorbis && !span_starts_with(page->body, "OpusHead")) {
        c->other_codec = c->other_codec ? c->other_codec : name_other_codec(page->body);
        return true;
    }
    if (c->audio.codec) {
        return true;
    }
    audio_stream s = {0};
    if (!(is_vorbis ? parse_vorbis : parse_opus)(page->body, &s, c->info)) {
        return false;
    }
    if (c->codec && c->codec != s.codec) {
        fault_here(c, "changes its codec, so it stops");
        return false;
    }
    s.serial = page->serial;
    s.next_sequence = page->sequence;
    c->audio = s;
    c->codec = s.codec;
    return true;
}

// A recording of a broadcast starts at a high granule position, and a position may also be false.
// So the count is clamped to the number of frames that the page's packets could hold.
static void count_frames(audio_stream *s, const ogg_page *page, uint64_t packets) {
    const uint64_t stated = page->granule > s->granule ? page->granule - s->granule : 0;
    const uint64_t least = page->is_last ? 0 : packets * s->shortest_packet;
    s->frames += CLAMP(stated, least, packets * s->longest_packet);
    s->granule = page->granule;
}

static bool continue_stream(chain *c, const ogg_page *page) {
    audio_stream *s = &c->audio;
    if (page->sequence != s->next_sequence) {
        if (s->packets < s->header_packets) {
            return damaged_header(c->info);
        }
        fault_here(c, "is damaged: a part is missing");
    }
    s->next_sequence = page->sequence + 1;
    const uint32_t before = MAX(s->packets, s->header_packets);
    for (size_t i = 0; i < page->lacing.length; i++) {
        s->packets += u8_at(page->lacing, i) < 255;
    }
    if (s->packets > before) {
        count_frames(s, page, s->packets - before);
    }
    s->has_ended = page->is_last;
    return true;
}

static bool end_link(chain *c) {
    if (!c->audio.codec) {
        return c->other_codec
                   ? sound_fault(c->info, "holds %s, but only Vorbis and Opus can be played",
                                 c->other_codec)
                   : sound_fault(c->info, "is damaged, or holds neither Vorbis nor Opus");
    }
    if (c->audio.packets < c->audio.header_packets) {
        return sound_fault(c->info, "is cut short or damaged: it ends inside its header");
    }
    if (!c->audio.has_ended) {
        fault_here(c, "is cut short");
    }
    c->info->milliseconds += milliseconds_of(&c->audio);
    *c = (chain){.info = c->info, .codec = c->codec};
    return true;
}

static bool walk(chain *c, span bytes) {
    ogg_pages pages;
    ogg_pages_start(&pages, bytes);
    ogg_page previous = {0};
    for (ogg_page page; ogg_pages_next(&pages, &page); previous = page) {
        if (page.is_first && previous.is_first && page.serial == previous.serial) {
            return damaged_header(c->info);
        }
        const bool begins_next_link = page.is_first && previous.body.start && !previous.is_first;
        if ((begins_next_link && !end_link(c)) || (page.is_first && !begin_stream(c, &page))) {
            return false;
        }
        const bool is_audio = c->audio.codec && page.serial == c->audio.serial;
        if (is_audio && !continue_stream(c, &page)) {
            return false;
        }
        // The first page of the next link has been lost.
        if (!is_audio && c->audio.has_ended && !c->other_codec && page.sequence == 1) {
            fault_here(c, "is damaged: a part is missing");
        }
    }
    return true;
}

static size_t parse(span start, size_t file_size, size_t wanted, sound_info *info) {
    info->has_signature = start.length >= 12 && span_starts_with(start, "OggS");
    if (!info->has_signature) {
        return 0;
    }
    if (start.length < wanted) {
        return wanted;
    }
    chain c = {.info = info};
    const bool reached_end = walk(&c, start);
    if (reached_end && start.length < file_size && c.audio.codec) {
        info->is_playable = true; // as far as we know: cover art can make its headers this long
        return 0;
    }
    if (reached_end) {
        end_link(&c);
    }
    info->is_playable = info->milliseconds > 0;
    if (!info->is_playable) {
        sound_fault(info, "has no samples");
    }
    return 0;
}

size_t ogg_parse(span start, size_t file_size, sound_info *info) {
    return parse(start, file_size, file_size, info);
}

size_t ogg_parse_start(span start, size_t file_size, sound_info *info) {
    return parse(start, file_size, MIN(file_size, OGG_SAMPLED_BYTES), info);
}
