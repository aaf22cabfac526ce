#!/usr/bin/env python3
"""Writes the font's table of Unicode decompositions.

    tools/decompositions.py > src/image/font/decompositions.c
"""

import unicodedata

# Latin, Greek and Cyrillic; two spaces; the signs for ohm, kelvin and angstrom.
CANONICAL = [*range(0xC0, 0x530), *range(0x1E00, 0x2002), 0x2126, 0x212A, 0x212B]
# Digraphs and ligatures, which are drawn as their letters.
COMPATIBLE = [0x132, 0x133, 0x149, *range(0x1C4, 0x1CD), *range(0x1F1, 0x1F4), 0x1E9A,
              0x203C, *range(0x2047, 0x204A), 0x2103, *range(0xFB00, 0xFB07)]
COLUMNS = 100

HEAD = """\
// Written by tools/decompositions.py.
#include "image/font/decompositions.h"

#include "base/macros.h"

// clang-format off
const decomposition decompositions[] = {"""

TAIL = """\
};
// clang-format on

const size_t decomposition_count = COUNT_OF(decompositions);"""


def parts_of(code: int) -> str:
    return unicodedata.normalize("NFKD" if code in COMPATIBLE else "NFD", chr(code))


def entry(code: int) -> str:
    parts = ", ".join(f"0x{ord(part):X}" for part in parts_of(code))
    return f"{{0x{code:04X}, {{{parts}}}}},"


def main() -> None:
    codes = sorted({*CANONICAL, *COMPATIBLE})
    lines = ["   "]
    for text in (entry(code) for code in codes if parts_of(code) != chr(code)):
        if len(lines[-1]) + len(text) >= COLUMNS:
            lines.append("   ")
        lines[-1] += " " + text
    print(HEAD, *lines, TAIL, sep="\n")


if __name__ == "__main__":
    main()
