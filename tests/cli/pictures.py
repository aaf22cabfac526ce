"""Reads the program's pictures, and screenshots, without any of the program's own code."""

import struct
import zlib
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Picture:
    width: int
    height: int
    rgb: bytes = field(repr=False)

    @property
    def size(self):
        return self.width, self.height

    def at(self, x, y):
        start = 3 * (y * self.width + x)
        return tuple(self.rgb[start:start + 3])

    def crop(self, left, top, width, height):
        starts = (3 * (y * self.width + left) for y in range(top, top + height))
        return Picture(width, height, b"".join(self.rgb[s:s + 3 * width] for s in starts))


def from_blue_first(width, rows, step):
    pixels = b"".join(row[:step * width] for row in rows)
    rgb = bytearray(3 * width * len(rows))
    rgb[0::3], rgb[1::3], rgb[2::3] = pixels[2::step], pixels[1::step], pixels[0::step]
    return Picture(width, len(rows), bytes(rgb))


def split(data, stride, count):
    assert len(data) == stride * count
    return [data[y * stride:(y + 1) * stride] for y in range(count)]


def read_ppm(data):
    magic, size, largest, rgb = data.split(b"\n", 3)
    width, height = map(int, size.split())
    assert (magic, largest, len(rgb)) == (b"P6", b"255", 3 * width * height)
    return Picture(width, height, rgb)


def read_bmp(data):
    magic, size, start, width, height, bits = struct.unpack_from("<2sI4xI4xii2xH", data)
    assert (magic, size) == (b"BM", len(data))
    rows = split(data[start:], (width * bits + 31) // 32 * 4, height)
    return from_blue_first(width, rows[::-1], bits // 8)


def predict(kind, left, above, corner):
    paeth = min(left, above, corner, key=lambda value: abs(left + above - corner - value))
    return (0, left, above, (left + above) // 2, paeth)[kind]


def read_png(data):
    assert data.startswith(b"\x89PNG\r\n\x1a\n")
    width, height, depth, kind = struct.unpack_from(">IIBB", data, 16)
    assert (depth, kind) == (8, 2)
    packed, at = b"", 8
    while at < len(data):
        length, name = struct.unpack_from(">I4s", data, at)
        packed += data[at + 8:at + 8 + length] if name == b"IDAT" else b""
        at += length + 12
    rgb, above = b"", bytes(3 + 3 * width)
    for stored in split(zlib.decompress(packed), 1 + 3 * width, height):
        row = bytearray(3)
        for i, byte in enumerate(stored[1:]):
            row.append((byte + predict(stored[0], row[i], above[i + 3], above[i])) % 256)
        rgb, above = rgb + row[3:], row
    return Picture(width, height, bytes(rgb))


def read_pfm(data):
    """Returns rows of depths, from the top."""
    magic, size, scale, values = data.split(b"\n", 3)
    width, height = map(int, size.split())
    assert magic == b"Pf"
    layout = f"{'<' if float(scale) < 0 else '>'}{width}f"
    return [struct.unpack(layout, row) for row in split(values, 4 * width, height)][::-1]


def read_xwd(data):
    width, height, byte_order, bits, stride = struct.unpack_from(">16xII4xI12xII", data)
    assert byte_order == 0 and bits in (24, 32)
    return from_blue_first(width, split(data[-stride * height:], stride, height), bits // 8)
