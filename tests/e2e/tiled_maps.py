"""Writes small Tiled maps and their pictures, and has our renderer and Tiled's tools work on them."""
import base64
import io
import os
import random
import shutil
import struct
import subprocess
import unittest
import zlib
from xml.etree import ElementTree as xml

from harness import PATIENCE, ProgramTest, run
from PIL import Image, ImageChops

ACROSS, DOWN, DIAGONAL, HEXAGONAL = (1 << bit for bit in (31, 30, 29, 28))
FLIPS = [flags << 29 for flags in range(8)]
ROUNDING = 3  # Of 255, where opacity or tint is involved: Qt and SDL round each step of a blend in their own ways.
needs_tiled = unittest.skipUnless(shutil.which("tmxrasterizer"), "Tiled is not installed")


def speckled(width, height, seed=1, alphas=(255,)):
    """No two pixels alike, so that any slip shows."""
    dice = random.Random(seed)
    pixels = b"".join(dice.randbytes(3) + bytes([dice.choice(alphas)]) for _ in range(width * height))
    return Image.frombytes("RGBA", (width, height), pixels)


def tag(name, content="", /, **attributes):
    return f"<{name}" + "".join(f' {key}="{value}"' for key, value in attributes.items()) + f">\n{content}</{name}>\n"


def embedded(picture, form="png", **attributes):
    file = io.BytesIO()
    picture.save(file, form)
    return tag("image", tag("data", base64.b64encode(file.getvalue()).decode(), encoding="base64"), format=form, **attributes)


def stored_zstd(raw):
    """A frame of one raw block."""
    return b"\x28\xb5\x2f\xfd\xa0" + struct.pack("<I", len(raw)) + struct.pack("<I", len(raw) << 3 | 1)[:3] + raw


PACKERS = {"base64": bytes, "zlib": zlib.compress, "gzip": lambda raw: zlib.compress(raw, wbits=31), "zstd": stored_zstd}
FORMS = ("csv", "xml", *PACKERS)


def encode(gids, form):
    if form == "csv":
        return ",\n".join(map(str, gids)) + "\n"
    if form == "xml":
        return "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in gids)
    return "   " + base64.b64encode(PACKERS[form](struct.pack(f"<{len(gids)}I", *gids))).decode() + "\n  "


def data(content, form):
    if form == "xml":
        return tag("data", content)
    return tag("data", content, **({"encoding": form} if form in ("csv", "base64") else {"encoding": "base64", "compression": form}))


def layer(gids, form="csv", width=4, **attributes):
    return tag("layer", data(encode(gids, form), form), width=width, height=len(gids) // width, **attributes)


def chunked(chunks, form="csv", **attributes):
    """Each chunk is its x, y, width and gids."""
    content = "".join(tag("chunk", encode(gids, form), x=x, y=y, width=width, height=len(gids) // width) for x, y, width, gids in chunks)
    return tag("layer", data(content, form), width=4, height=3, **attributes)


def sheet(content=tag("image", source="sheet.png"), **attributes):
    return tag("tileset", content, **{"firstgid": 1, "name": "sheet", "tilewidth": 8, "tileheight": 8, **attributes})


def tmx(*parts, **attributes):
    usual = {"version": "1.10", "orientation": "orthogonal", "width": 4, "height": 3, "tilewidth": 8, "tileheight": 8}
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + tag("map", "".join(parts), **{**usual, **attributes})


class TiledTest(ProgramTest):
    """Its folder starts with sheet.png, which holds 4 x 3 tiles of 8 pixels."""

    def setUp(self):
        super().setUp()
        self.sheet = self.put("sheet.png", speckled(32, 24, alphas=(255, 255, 255, 0)))

    def put(self, name, content, **options):
        """Returns a picture itself, and the path of anything else."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, Image.Image):
            content.save(path, **options)
            return content
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def path_of(self, map_or_text):
        return self.put("map.tmx", map_or_text) if isinstance(map_or_text, (str, bytes)) else map_or_text

    def picture(self, name):
        with Image.open(self.folder / name) as image:
            return image.convert("RGBA")

    def ours(self, map_or_text, *flags):
        result = run("whenfolk", "render", *flags, self.path_of(map_or_text), self.folder / "ours.png")
        self.assertEqual(result.returncode, 0, result.stderr)
        return self.picture("ours.png")

    def tiled(self, program, *arguments):
        home = str(self.folder / "home")
        settings = {"QT_QPA_PLATFORM": "offscreen", "LC_ALL": "C.UTF-8", "HOME": home, "XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home}
        result = subprocess.run([program, *arguments], env={**os.environ, **settings}, capture_output=True, text=True, timeout=PATIENCE)
        self.assertEqual(result.returncode, 0, result.stderr)

    def theirs(self, path, with_objects=False):
        hidden = [] if with_objects else [f"--hide-layer={group.get('name', '')}" for group in xml.parse(path).iter("objectgroup")
                                          if group.get("name")]
        self.tiled("tmxrasterizer", "--no-smoothing", *hidden, path, self.folder / "theirs.png")
        return self.picture("theirs.png")

    def assert_same(self, ours, expected, tolerance=0):
        """Colours are weighed by their alpha, since that of a clear pixel means nothing."""
        self.assertEqual(ours.size, expected.size)
        difference = ImageChops.difference(*(Image.frombytes("RGBA", one.size, one.convert("RGBa").tobytes()) for one in (ours, expected)))
        self.assertLessEqual(max(high for _, high in difference.getextrema()), tolerance)

    def assert_as_tiled(self, map_or_text, tolerance=0, with_objects=False):
        path = self.path_of(map_or_text)
        ours = self.ours(path, *["--scenery"] * with_objects)
        self.assert_same(ours, self.theirs(path, with_objects), tolerance)
        return ours
