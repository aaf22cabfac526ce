"""Writes sound files byte by byte, as the formats' specifications lay them out."""

import math
import shutil
import struct
import subprocess
import unittest
from array import array

PCM, MS_ADPCM, FLOAT, A_LAW, MU_LAW, IMA_ADPCM, MP3 = 1, 2, 3, 6, 7, 0x11, 0x55
GUID = bytes.fromhex("000000001000800000aa00389b71")
MS_COEFFICIENTS = struct.pack("<H14h", 7, 256, 0, 512, -256, 0, 0, 192, 64, 240, 0, 460, -208,
                              392, -232)

needs_encoders = unittest.skipUnless(shutil.which("oggenc") and shutil.which("opusenc"),
                                     "needs oggenc and opusenc")


def chunk(name, contents, size=None):
    stated = len(contents) if size is None else size
    return name + struct.pack("<I", stated) + contents + bytes(len(contents) % 2)


def wav(data, tag=PCM, bits=16, channels=1, rate=44100, block=None, extension=None, size=None,
        before=b"", after=b""):
    """`size` is what the data chunk claims. `before` and `after` are chunks round it."""
    block = channels * bits // 8 if block is None else block
    fmt = struct.pack("<HHIIHH", tag, channels, rate, rate * block % 2**32, block, bits)
    if extension is not None:
        fmt += struct.pack("<H", len(extension)) + extension
    return chunk(b"RIFF", b"WAVE" + chunk(b"fmt ", fmt) + before + chunk(b"data", data, size)
                 + after)


def extensible(data, tag, bits, **rest):
    return wav(data, 0xFFFE, bits, extension=struct.pack("<HIH", bits, 0, tag) + GUID, **rest)


def ima_adpcm(level, blocks, **rest):
    """A steady level, in blocks of 505 frames."""
    return wav((struct.pack("<hH", level, 0) + bytes(252)) * blocks, IMA_ADPCM, 4, block=256,
               extension=struct.pack("<H", 505), **rest)


def ms_adpcm(level, blocks, **rest):
    """A steady level, in blocks of 500 frames."""
    return wav((struct.pack("<BHhh", 0, 16, level, level) + bytes(249)) * blocks, MS_ADPCM, 4,
               block=256, extension=struct.pack("<H", 500) + MS_COEFFICIENTS, **rest)


def pcm(samples, **rest):
    return wav(array("h", samples).tobytes(), **rest)


def sine(period, frames, peak=9000):
    return [round(peak * math.sin(2 * math.pi * i / period)) for i in range(frames)]


def lasting(seconds):
    """A small file for a long sound."""
    return wav(b"\xA0" * seconds, bits=8, rate=1)


def vorbis(source, serial=1):
    return subprocess.run(["oggenc", "--quiet", f"--serial={serial}", "-"], input=source,
                          capture_output=True, check=True).stdout


def opus(source):
    return subprocess.run(["opusenc", "--quiet", "-", "-"], input=source, capture_output=True,
                          check=True).stdout


def seal(page):
    """The page with a right checksum."""
    crc = 0
    for byte in page[:22] + bytes(4) + page[26:]:
        crc ^= byte << 24
        for _ in range(8):
            crc = crc << 1 ^ (0x104C11DB7 if crc >> 31 else 0)
    return page[:22] + struct.pack("<I", crc) + page[26:]


def ogg_page(packets, sequence=0, flags=2, granule=0, serial=7):
    """Each packet is shorter than 255 bytes. Flag 2 marks the first page, and 4 the last."""
    header = struct.pack("<4sxBqIIIB", b"OggS", flags, granule, serial, sequence, 0, len(packets))
    return seal(header + bytes(map(len, packets)) + b"".join(packets))


def pages_of(ogg):
    pages = []
    while ogg:
        size = 27 + ogg[26] + sum(ogg[27:27 + ogg[26]])
        pages.append(ogg[:size])
        ogg = ogg[size:]
    return pages


def silent_opus(seconds, start=0, frames_a_page=48000):
    """A page for each second, of 50 empty packets. The granule positions may be made false."""
    head = struct.pack("<8sBBHIhB", b"OpusHead", 1, 1, 0, 48000, 0, 0)
    return ogg_page([head]) + ogg_page([b"OpusTags" + bytes(8)], 1, 0) + b"".join(
        ogg_page([b"\xF8"] * 50, 1 + n, 4 * (n == seconds), start + n * frames_a_page)
        for n in range(1, seconds + 1))


def steady_wavs():
    """Every encoding that plays. Each file holds a level of about 8000 of 32768, at every ear."""
    level = struct.pack("<h", 8000) * 5000
    return {
        "8-bit": wav(bytes([128 + 31]) * 5001, bits=8),
        "16-bit": wav(level),
        "24-bit": wav((8000 << 8).to_bytes(3, "little") * 5000, bits=24),
        "32-bit": wav(struct.pack("<i", 8000 << 16) * 5000, bits=32),
        "float": wav(struct.pack("<f", 8000 / 32768) * 5000, FLOAT, 32),
        "a-law": wav(b"\x8A" * 5000, A_LAW, 8),
        "mu-law": wav(b"\xA0" * 5000, MU_LAW, 8),
        "ima-adpcm": ima_adpcm(8000, 10),
        "ms-adpcm": ms_adpcm(8000, 10),
        "extensible": extensible(level, PCM, 16, channels=2),
        "six-channels": wav(level * 6, channels=6),
        "wrong-block-size": wav(level, channels=2, block=2),
        "odd-chunks": wav(level, before=chunk(b"note", b"x" * 70001), after=chunk(b"note", b"y")),
        "piped": wav(level, size=0xFFFFFFFF),
        "no-riff-size": b"RIFF" + bytes(4) + wav(level)[8:],
        "384-khz": wav(level * 8, rate=384000),
        "1-hz": wav(level[:18], rate=1),
    }
