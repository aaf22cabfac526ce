// The headers of a WAV file. The encodings that pass are those that SDL_LoadWAV decodes.
#include <string.h>

#include "audio/sound_info.h"

enum { RIFF_HEADER_BYTES = 12, CHUNK_HEADER_BYTES = 8 };

// A program that writes to a pipe cannot know the size, and claims about 2 GiB or more.
enum { UNKNOWN_SIZE = 0x7FFF0000 };

enum {
    TAG_PCM = 1,
    TAG_MS_ADPCM = 2,
    TAG_FLOAT = 3,
    TAG_A_LAW = 6,
    TAG_MU_LAW = 7,
    TAG_IMA_ADPCM = 0x11,
    TAG_GSM = 0x31,
    TAG_MP2 = 0x50,
    TAG_MP3 = 0x55,
    TAG_EXTENSIBLE = 0xFFFE,
};

typedef struct wav_format {
    span extension;
    uint32_t tag, channels, rate, block_size, bits;
} wav_format;

static bool damaged(sound_info *info) {
    return sound_fault(info, "has a damaged header");
}

static bool unsupported(sound_info *info, uint32_t bits, const char *encoding) {
    return sound_fault(info, "holds %u-bit %s, which cannot be played", bits, encoding);
}

// Some programs state the size of a sample where that of a frame belongs.
static bool check_uncompressed(const wav_format *f, sound_info *info) {
    info->wav.block_size = f->channels * f->bits / 8;
    info->wav.block_frames = 1;
    return info->wav.block_size % f->block_size == 0 || damaged(info);
}

// extension = frames-per-block:2
// block     = (header:4)*channels ((8 samples:4)*channels)*
static bool check_ima_adpcm(const wav_format *f, sound_info *info) {
    const uint32_t groups = f->block_size / (4 * f->channels);
    if (groups == 0 || f->block_size % 4 != 0) {
        return damaged(info);
    }
    const uint32_t stated = f->extension.length >= 2 ? u16_at(f->extension, 0) : 0;
    const uint32_t room = 1 + 8 * (groups - 1);
    // In an extensible header, FFmpeg puts the bits of a sample there.
    info->wav.block_frames = stated == 0 || stated == f->bits ? room : stated;
    return info->wav.block_frames <= room || damaged(info);
}

// extension = frames-per-block:2 count:2 (coefficient:2 coefficient:2)*count
// block     = (header:7)*channels (2 samples:1)*
static bool check_ms_adpcm(const wav_format *f, sound_info *info) {
    static const int16_t presets[] = {256, 0,   512, -256, 0,    0,   192,
                                      64,  240, 0,   460,  -208, 392, -232};
    if (f->channels > 2) {
        return sound_fault(info, "has %u channels, but Microsoft ADPCM has at most 2", f->channels);
    }
    const uint32_t count = f->extension.length >= 4 ? MIN(u16_at(f->extension, 2), 256) : 0;
    if (2 * count < COUNT_OF(presets) || f->extension.length < 4 + 4 * count ||
        f->block_size < 7 * f->channels) {
        return damaged(info);
    }
    for (size_t i = 0; i < COUNT_OF(presets); i++) {
        if (u16_at(f->extension, 4 + 2 * i) != (uint16_t)presets[i]) {
            return damaged(info);
        }
    }
    const uint32_t room = 2 + 2 * (f->block_size - 7 * f->channels) / f->channels;
    const uint32_t stated = u16_at(f->extension, 0);
    info->wav.block_frames = stated ? stated : room;
    info->wav.predictor_count = count;
    return (stated != 1 && stated <= room) || damaged(info);
}

static bool check_encoding(const wav_format *f, sound_info *info) {
    switch (f->tag) {
    case TAG_PCM:
        return f->bits == 8 || f->bits == 16 || f->bits == 24 || f->bits == 32
                   ? check_uncompressed(f, info)
                   : unsupported(info, f->bits, "PCM");
    case TAG_FLOAT:
        return f->bits == 32 ? check_uncompressed(f, info) : unsupported(info, f->bits, "floats");
    case TAG_A_LAW:
    case TAG_MU_LAW:
        return f->bits == 8 ? check_uncompressed(f, info) : damaged(info);
    case TAG_IMA_ADPCM:
        return f->bits == 4 ? check_ima_adpcm(f, info) : unsupported(info, f->bits, "ADPCM");
    case TAG_MS_ADPCM:
        return f->bits == 4 ? check_ms_adpcm(f, info) : unsupported(info, f->bits, "ADPCM");
    case TAG_GSM:
        return sound_fault(info, "holds GSM audio, which cannot be played");
    case TAG_MP2:
    case TAG_MP3:
        return sound_fault(info, "holds MPEG audio, which cannot be played");
    default:
        return sound_fault(info, "has the encoding 0x%04X, which cannot be played", f->tag);
    }
}

// extension = bits-or-frames-per-block:2 speakers:4 tag:2 rest-of-guid:14
static uint32_t extensible_tag(span extension) {
    static const char guid[] = "\0\0\0\0\x10\0\x80\0\0\xAA\0\x38\x9B\x71";
    const bool is_known = extension.length >= 22 && memcmp(extension.start + 8, guid, 14) == 0 &&
                          u16_at(extension, 6) != TAG_MS_ADPCM;
    return is_known ? u16_at(extension, 6) : TAG_EXTENSIBLE;
}

// format = tag:2 channels:2 rate:4 bytes-a-second:4 block-size:2 bits:2 (size:2 extension)?
static bool parse_format(span chunk, sound_info *info) {
    if (chunk.length < 16 || u16_at(chunk, 12) == 0) {
        return damaged(info);
    }
    wav_format f = {.tag = u16_at(chunk, 0),
                    .channels = u16_at(chunk, 2),
                    .rate = u32_at(chunk, 4),
                    .block_size = u16_at(chunk, 12),
                    .bits = u16_at(chunk, 14)};
    if (chunk.length >= 18) {
        f.extension = (span){chunk.start + 18, MIN(u16_at(chunk, 16), chunk.length - 18)};
    }
    if (f.tag == TAG_EXTENSIBLE) {
        f.tag = extensible_tag(f.extension);
    }
    info->wav.block_size = f.block_size;
    info->wav.channels = f.channels;
    return sound_check_format(info, f.channels, f.rate) && check_encoding(&f, info);
}

static void measure_data(span format, uint32_t stated, size_t present, sound_info *info) {
    if (!parse_format(format, info)) {
        return;
    }
    cub_wav_layout *wav = &info->wav;
    const uint32_t rate = u32_at(format, 4);
    wav->block_count = (uint32_t)MIN(stated, present) / wav->block_size;
    info->milliseconds = ((uint64_t)wav->block_count * wav->block_frames * 1000 + rate - 1) / rate;
    info->is_playable = wav->block_count > 0;
    if (stated > present && stated < UNKNOWN_SIZE) {
        sound_fault(info, "is cut short: it has %zu of its %u bytes of samples", present, stated);
    } else if (stated == 0) {
        sound_fault(info, "has no samples, according to its header");
    } else if (!info->is_playable) {
        sound_fault(info, "has no samples");
    }
}

static bool check_container(span start, sound_info *info) {
    if (span_starts_with(start, "RIFX")) {
        return sound_fault(info, "is big-endian (RIFX), which cannot be played");
    }
    if (span_starts_with(start, "RF64") || span_starts_with(start, "BW64")) {
        return sound_fault(info, "is in the %.4s format, which cannot be played", start.start);
    }
    return span_starts_with(start, "RIFF") || damaged(info);
}

// file  = "RIFF" size:4 "WAVE" chunk*
// chunk = name:4 size:4 contents, padded to an even size
//
// The first size is often wrong, and nothing depends on it.
size_t wav_parse(span start, size_t file_size, sound_info *info) {
    info->has_signature =
        start.length >= RIFF_HEADER_BYTES && memcmp(start.start + 8, "WAVE", 4) == 0;
    if (!info->has_signature || !check_container(start, info)) {
        return 0;
    }
    cub_wav_layout *wav = &info->wav;
    for (uint64_t next = RIFF_HEADER_BYTES; next + CHUNK_HEADER_BYTES <= file_size;) {
        const size_t contents = (size_t)next + CHUNK_HEADER_BYTES;
        if (contents > start.length) {
            return contents;
        }
        const char *name = start.start + next;
        const uint32_t size = u32_at(start, contents - 4);
        if (memcmp(name, "fmt ", 4) == 0 && wav->format_start == 0) {
            wav->format_start = (uint32_t)contents;
            wav->format_size = size;
        } else if (memcmp(name, "data", 4) == 0) {
            wav->data_start = (uint32_t)contents;
            const span format = {start.start + wav->format_start, wav->format_size};
            measure_data(format, size, file_size - contents, info);
            return 0;
        }
        next = (uint64_t)contents + size + size % 2;
    }
    sound_fault(info, "is cut short or damaged: it ends before its samples begin");
    return 0;
}
