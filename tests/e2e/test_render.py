"""`whenfolk render` draws what Tiled's tmxrasterizer draws."""
import os
import unittest
from pathlib import Path

from harness import ROOT
from PIL import Image
from tiled_maps import (ACROSS, DIAGONAL, DOWN, FLIPS, FORMS, HEXAGONAL, ROUNDING, TiledTest, chunked, embedded, layer, needs_tiled, sheet,
                        speckled, tag, tmx)

TWELVE = list(range(1, 13))
MIXED = [1, 0, *(3 | flags for flags in FLIPS), 12 | HEXAGONAL, 5 | HEXAGONAL | ACROSS]
QUARTER_TURNS = (DIAGONAL | ACROSS, DIAGONAL | DOWN)  # Exactly between two pixels, Qt rounds these in a way of its own.
REFERENCE = os.environ.get("WHENFOLK_REFERENCE_DATA")


def image_layer(source, trans=None, **attributes):
    return tag("imagelayer", tag("image", source=source, **({"trans": trans} if trans else {})), **attributes)


def tile(number, source, content="", **attributes):
    return tag("tile", tag("image", source=source) + content, id=number, **attributes)


@needs_tiled
class RealMapsTest(TiledTest):
    @unittest.skipUnless(REFERENCE, "WHENFOLK_REFERENCE_DATA is not set")
    def test_other_peoples_maps(self):
        folder = Path(REFERENCE, "tiled")
        rows = [line.split("\t") for line in (folder / "render.tsv").read_text().splitlines()[1:]]
        self.assertEqual([row[0] for row in rows], (folder / "maps.txt").read_text().splitlines())
        for name, width, height, _ in rows:
            with self.subTest(name):
                content = (folder / name).read_text()
                blends = "opacity" in content or "tintcolor" in content
                self.assertEqual(self.assert_as_tiled(folder / name, ROUNDING * blends).size, (int(width), int(height)))

    def test_bundled_maps(self):
        for name in ("village", "keep_hall", "past_marsh"):
            with self.subTest(name):
                self.assert_as_tiled(ROOT / f"assets/adventure/maps/{name}.tmx")


@needs_tiled
class FilesTest(TiledTest):
    def test_a_path_is_relative_to_its_own_file_and_may_climb_anywhere(self):
        self.put("art/dé cor/a:b.png", self.sheet)
        self.put("sets/un été.tsx", sheet(tag("image", source="../art/./dé cor/a:b.png")))
        sets = tag("tileset", firstgid=1, source="../../sets/un été.tsx")
        self.assert_as_tiled(self.put("maps/deep/m.tmx", tmx(sets, image_layer(self.folder / "sheet.png"), layer(MIXED))))

    def test_windows_line_ends_and_a_byte_order_mark(self):
        def from_windows(text):
            return b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode()

        self.put("set.tsx", from_windows(sheet()))
        self.assert_as_tiled(from_windows(tmx(tag("tileset", firstgid=1, source="set.tsx"), layer(TWELVE), layer(MIXED, "zlib"))))

    def test_entities_any_version_and_unknown_elements(self):
        self.put("a&b.png", self.sheet)
        strange = tag("editorsettings", tag("chunksize", width=8, height=8)) + tag("future", layer(TWELVE))
        set_ = sheet(tag("grid", width=3, height=3) + tag("transformations", hflip=1) + tag("image", source="a&amp;&#98;.png"))
        self.assert_as_tiled(tmx(strange, set_, layer(MIXED), version="1.9"))

    def test_another_games_properties_do_not_stop_a_picture(self):
        theirs = tag("properties", tag("property", name="shadow", value="soft") + tag("property", name="solid", value="1"))
        self.assert_as_tiled(tmx(sheet(tag("image", source="sheet.png") + tag("tile", theirs, id=0)), layer(TWELVE)))


@needs_tiled
class TileDataTest(TiledTest):
    def test_every_form_with_every_flip(self):
        for form in FORMS:
            with self.subTest(form):
                self.assert_as_tiled(tmx(sheet(), layer(MIXED, form)))

    def test_several_tilesets_or_none(self):
        self.put("other.png", speckled(16, 16, 2))
        self.assert_as_tiled(tmx(sheet(), sheet(tag("image", source="other.png"), firstgid=20), layer([1, 12, 20, 23] * 3)))
        self.assert_as_tiled(tmx(layer([0] * 12)))

    def test_an_infinite_map_in_every_form(self):
        chunks = [(-32, -16, 16, [0] * 200 + MIXED + [0] * 44), (16, 0, 16, TWELVE + [0] * 244), (64, 64, 16, [0] * 256)]
        for form in FORMS:
            with self.subTest(form):
                self.assert_as_tiled(tmx(sheet(), chunked(chunks, form), chunked([], form), infinite=1, width=5000))

    def test_an_infinite_map_with_odd_chunks_offsets_and_images(self):
        moved = tag("group", chunked([(40, -7, 3, MIXED)]), offsetx=-5, offsety=3)
        images = image_layer("sheet.png", offsetx=150, offsety=-9) + image_layer("sheet.png", repeatx=1, offsetx=0, offsety=30)
        self.assert_as_tiled(tmx(sheet(), images, moved, chunked([(20, 20, 4, TWELVE)], visible=0), infinite=1))

    def test_an_infinite_map_without_tiles(self):
        self.assert_as_tiled(tmx(image_layer("sheet.png"), chunked([]), infinite=1))

    def test_layers_of_another_size_or_place_than_the_map(self):
        old_image = image_layer("sheet.png", x=3, y=5)
        self.assert_as_tiled(tmx(sheet(), old_image, layer(MIXED[:4], width=2, x=1, y=1)))
        self.assert_as_tiled(tmx(sheet(), layer(TWELVE, width=6)))


@needs_tiled
class TilesetsTest(TiledTest):
    def test_margin_spacing_and_a_ragged_edge(self):
        self.put("ragged.png", speckled(43, 36))
        self.assert_as_tiled(tmx(sheet(tag("image", source="ragged.png"), margin=2, spacing=3), layer(TWELVE)))

    def test_a_pictures_own_size_counts_whatever_the_tileset_says(self):
        stale = tag("image", source="sheet.png", width=16, height=8)
        self.assert_as_tiled(tmx(sheet(stale, columns=2, tilecount=2), layer(TWELVE)))
        self.assert_as_tiled(tmx(sheet(tag("tile", stale, id=0)), layer([0] * 8 + [1, 0, 0, 0])))

    def test_a_collection_with_gaps_in_any_order(self):
        self.put("tall.png", speckled(5, 19, 2))
        self.put("wide.png", speckled(14, 3, 3))
        collection = sheet(tile(40, "tall.png") + tile(2, "wide.png"), columns=0, tilecount=2)
        self.assert_as_tiled(tmx(collection, layer([gid | flags for flags in FLIPS for gid in (41, 3, 0)], width=6), width=6, height=4))

    def test_large_offset_tiles_overlap_in_each_render_order(self):
        large = sheet(tag("tileoffset", x=-3, y=2) + tag("image", source="sheet.png"), tilewidth=10, tileheight=24)
        for order in ("right-down", "right-up", "left-down", "left-up"):
            with self.subTest(order):
                self.assert_as_tiled(tmx(large, layer([1, 2, *(3 | flags for flags in FLIPS), 2, 1]), renderorder=order))

    def test_any_grid(self):
        for width, height in ((1, 1), (7, 13), (100, 40)):
            with self.subTest(width=width, height=height):
                self.assert_as_tiled(tmx(sheet(), layer(MIXED), tilewidth=width, tileheight=height))

    def test_every_kind_of_picture(self):
        solid = speckled(32, 24).convert("RGB")
        kinds = {"rgb.png": (solid, {}), "grey.png": (solid.convert("L"), {}), "bits.png": (solid.convert("1"), {}),
                 "veiled.png": (self.sheet.convert("LA"), {}), "palette.png": (solid.quantize(16), {"bits": 4}),
                 "keyed.png": (solid.quantize(5), {"transparency": 2}),
                 "keyed_grey.png": (solid.convert("1").convert("L"), {"transparency": 255}),
                 "keyed_rgb.png": (solid, {"transparency": solid.getpixel((3, 3))}),
                 "alphas.png": (solid.quantize(5), {"transparency": b"\0\xff\0\xff\xff"}),
                 "photo.jpg": (solid, {}), "inks.jpg": (solid.convert("CMYK"), {}),
                 "grey.jpg": (solid.convert("L"), {"progressive": True})}
        for name, (picture, options) in kinds.items():
            with self.subTest(name):
                self.put(name, picture, **options)
                self.assert_as_tiled(tmx(sheet(tag("image", source=name)), layer(TWELVE)))

    def test_one_colour_is_transparent(self):
        picture = speckled(32, 24, alphas=(255, 255, 0))
        picture.paste((255, 0, 255, 255), (2, 2, 20, 9))
        picture.paste((255, 0, 254, 255), (4, 4, 6, 6))
        for mode in ("RGBA", "RGB"):
            self.put("keyed.png", picture.convert(mode))
            sets = sheet(tag("image", source="keyed.png", trans="ff00ff"))
            self.assert_as_tiled(tmx(sets, image_layer("keyed.png", "#FF00FF", offsetx=0, offsety=24), layer(MIXED)))
        self.assert_as_tiled(tmx(sheet(tag("tile", tag("image", source="keyed.png", trans="ff00ff"), id=0)), layer([0] * 8 + [1, 0, 0, 0])))

    def test_embedded_pictures(self):
        tiles = tag("tile", embedded(speckled(6, 9, 2)), id=0) + tag("tile", embedded(speckled(9, 6, 3).convert("RGB"), "jpeg"), id=1)
        self.assert_as_tiled(tmx(sheet(tiles), tag("imagelayer", embedded(self.sheet)), layer([1, 0, 2, 0] * 3)))

    def test_an_animation_shows_its_first_frame(self):
        frames = tag("animation", tag("frame", tileid=7, duration=30) + tag("frame", tileid=2, duration=500))
        collision = tag("objectgroup", tag("object", width=4, height=4))
        self.assert_as_tiled(tmx(sheet(tag("image", source="sheet.png") + tag("tile", collision + frames, id=2)), layer(MIXED)))

    def test_a_frame_of_no_length_shows_and_one_of_another_size_is_stretched(self):
        self.put("small.png", speckled(8, 8, 2))
        self.put("large.png", speckled(16, 16, 3))
        frames = tag("animation", tag("frame", tileid=1, duration=0) + tag("frame", tileid=0, duration=100))
        tiles = tag("tileoffset", x=2, y=-2) + tile(0, "large.png", frames) + tile(1, "small.png")
        self.assert_as_tiled(tmx(sheet(tiles), layer([0] * 8 + [1, 0, 0, 0])))


@needs_tiled
class LayersTest(TiledTest):
    def test_nested_groups_with_hidden_and_nameless_layers(self):
        hidden = tag("group", layer(TWELVE, offsetx=9), visible=0)
        inner = tag("group", layer(MIXED, name="a", offsety=-3) + hidden + tag("imagelayer"), offsetx=2)
        actors = tag("objectgroup", name="actors", offsety=11)
        self.assert_as_tiled(tmx(sheet(), layer(TWELVE, name="a"), actors, tag("group", inner, offsetx=-7), actors, layer(MIXED[::-1])))

    def test_fractional_offsets(self):
        for x, y in ((.25, -.75), (1.5, -2.5), (-.5, .5), ("1.23e-06", "2.6e+0")):
            gids = [gid for gid in MIXED if x not in (1.5, -.5) or gid & ~15 not in QUARTER_TURNS] + [1, 1]
            moved = {"offsetx": x, "offsety": y}
            for name, content in (("tiles", layer(gids[:12], **moved)), ("image", image_layer("sheet.png", **moved))):
                with self.subTest(name, x=x, y=y):
                    self.assert_as_tiled(tmx(sheet(), content))

    def test_translucent_pixels(self):
        self.put("glass.png", speckled(32, 24, 5, alphas=range(256)))
        self.put("solid.png", speckled(32, 24, 6))
        glass = sheet(tag("image", source="glass.png"))
        self.assert_as_tiled(tmx(glass, image_layer("solid.png"), layer(TWELVE), layer(MIXED)))
        self.assert_as_tiled(tmx(glass, layer(MIXED)))
        self.assert_as_tiled(tmx(glass, layer(TWELVE), layer(MIXED)), tolerance=1)

    def test_opacity_and_tint_multiply_through_groups(self):
        self.put("glass.png", speckled(32, 24, 5, alphas=(0, 40, 128, 200, 255)))
        glass = sheet(tag("image", source="glass.png"))
        group = tag("group", layer(MIXED, opacity=.7, tintcolor="#80ffc0") + image_layer("glass.png"), opacity=.6, tintcolor="#ff8040")
        self.assert_as_tiled(tmx(glass, layer(TWELVE, opacity=.3), group), ROUNDING)
        self.assert_as_tiled(tmx(glass, layer(TWELVE, tintcolor="#80ff4020")), ROUNDING)

    def test_images_repeat_while_background_and_parallax_do_nothing(self):
        self.put("small.png", speckled(5, 3, alphas=(255, 0)))
        layers = [image_layer("small.png", repeatx=x, repeaty=y, offsetx=7 * x - 3, offsety=4 + y, parallaxx=.5)
                  for x, y in ((1, 1), (1, 0), (0, 1), (0, 0))]
        self.assert_as_tiled(tmx(*layers, width=40, height=30, backgroundcolor="#336699", parallaxoriginx=9))


@needs_tiled
class TileObjectsTest(TiledTest):
    """With --scenery, which draws them as the game does."""

    def assert_objects(self, *objects, tileset=sheet(), **attributes):
        self.assert_as_tiled(tmx(tileset, tag("objectgroup", "".join(objects), **attributes), width=12, height=9), with_objects=True)

    def test_flipped_stretched_and_hidden(self):
        self.assert_objects(tag("object", gid=2 | ACROSS, x=3, y=30, width=24, height=16), tag("object", gid=3 | DOWN, x=40.3, y=20.8),
                            tag("object", gid=4, x=50, y=50, visible=0), tag("object", gid=5, x=-9, y=80, width=24, height=24), offsetx=2)

    def test_turned(self):
        self.assert_objects(*(tag("object", gid=2, x=turn // 4 + 10, y=30, width=16, height=8, rotation=turn) for turn in (90, 180, 270)))

    def test_stretched_by_any_amount_with_any_flip(self):
        for width, height in ((12, 20), (4, 4), (5, 7), (16.4, 15.6), (-9, 8), (10, -11)):
            with self.subTest(width=width, height=height):
                self.assert_objects(*(tag("object", gid=2 | flags, x=12.4 + i % 4 * 21, y=25 + i // 4 * 30, width=width, height=height)
                                      for i, flags in enumerate(FLIPS) if width > 0 < height or not flags & DIAGONAL))

    def test_turned_by_any_angle_but_for_a_pixel_or_two_of_its_edge(self):
        for turn in (10, 31, 90, 123.4, 180, -17):
            with self.subTest(turn):
                path = self.path_of(tmx(sheet(), tag("objectgroup", tag("object", gid=2, x=40, y=40, width=12, height=20, rotation=turn)),
                                        width=12, height=9))
                ours, theirs = (one.convert("RGBa").getdata() for one in (self.ours(path, "--scenery"), self.theirs(path, True)))
                self.assertLessEqual(sum(a != b for a, b in zip(ours, theirs, strict=True)), 2)

    def test_each_alignment(self):
        for alignment in "topleft top topright left center right bottomleft bottom bottomright".split():
            with self.subTest(alignment):
                set_ = sheet(tag("tileoffset", x=1, y=-2) + tag("image", source="sheet.png"), objectalignment=alignment)
                self.assert_objects(tag("object", gid=2, x=40, y=30, width=16, height=24), tileset=set_)

    def test_each_draw_order(self):
        for order in ("topdown", "index"):
            self.assert_objects(*(tag("object", gid=gid, x=gid, y=y) for gid, y in ((1, 20), (2, 16), (3, 20), (4, 18))), draworder=order)

    def test_a_template_draws_as_when_tiled_detaches_it(self):
        self.put("set.tsx", sheet())
        self.put("t/post.tx", tag("template", tag("tileset", firstgid=1, source="../set.tsx") + tag("object", gid=3, width=16, height=8)))
        objects = tag("object", id=1, template="t/post.tx", x=2, y=10) + tag("object", id=2, template="t/post.tx", gid=26, x=9, y=22)
        path = self.put("map.tmx", tmx(sheet(), tag("tileset", firstgid=20, source="set.tsx"), tag("objectgroup", objects)))
        self.tiled("tiled", "--detach-templates", "--export-map", "tmx", path, self.folder / "flat.tmx")
        self.assert_same(self.ours(path, "--scenery"), self.theirs(self.folder / "flat.tmx", with_objects=True))


def text(words, x=20, y=20, width=160, height=20, rotation=0, **style):
    written = tag("text", fontfamily="DejaVu Sans", **style).replace("\n</", words + "</")
    return tag("object", written, x=x, y=y, width=width, height=height, rotation=rotation)


class TextTest(TiledTest):
    """With --scenery. The letters are the game's, so it is their place that is compared."""

    def map_of(self, *objects, **attributes):
        return self.path_of(tmx(tag("objectgroup", "".join(objects), **attributes), width=30, height=30))

    def ink(self, *objects, **attributes):
        return self.ours(self.map_of(*objects, **attributes), "--scenery").getchannel("A")

    @needs_tiled
    def test_it_lies_where_tiled_writes_it(self):
        cases = [text("Inn"), text("Inn", pixelsize=32, height=40), text("Inn", rotation=30), text("Inn", y=200, rotation=-90),
                 text("Inn", x=200, y=200, rotation=180, halign="right"), text("Inn", height=150, halign="center", valign="center"),
                 text("Inn\nand\nbar", height=150, valign="bottom"), text("Bed and board " * 9, height=30, wrap=1, halign="justify"),
                 text("Bed and board " * 9, underline=1)]
        for case in cases:
            with self.subTest(case):
                ours, theirs = self.ink(case).getbbox(), self.theirs(self.map_of(case), with_objects=True).getbbox()
                self.assertLessEqual(max(abs(a - b) for a, b in zip(ours, theirs)), 8, (ours, theirs))

    def test_each_style_shows(self):
        looks = [self.ink(text("Hall", **{style: 1})) for style in ("kerning", "bold", "italic", "underline", "strikeout")]
        self.assertEqual(len({look.tobytes() for look in looks}), len(looks))

    def test_spaces_that_end_a_line_and_the_way_an_accent_is_typed_change_nothing(self):
        self.assert_same(*(self.ink(text(words, height=40, halign="right")).convert("RGBA")
                           for words in ("Café\nété", "Cafe\u0301  \ne\u0301té ")))

    def test_a_wide_text_has_no_seam(self):
        path = self.path_of(tmx(tag("objectgroup", text("m" * 200, x=0, width=3000, pixelsize=12, underline=1)), width=190, height=5))
        self.assertEqual(self.ours(path, "--scenery").crop((0, 32, 1400, 33)).getchannel("A").getextrema(), (255, 255))

    def test_its_layer_fades_it_but_does_not_tint_it(self):
        self.assertEqual(self.ink(text("I", pixelsize=12), opacity=.2, tintcolor="#10ff0000").getextrema()[1], 51)

    def test_a_text_a_little_too_long_shrinks_and_loses_no_letter(self):
        self.assert_same(*(self.ink(text("Bed and board", width=self.ink(text("Bed and board", pixelsize=12)).getbbox()[2] - 18,
                                         pixelsize=size)).convert("RGBA") for size in (16, 12)))


class SinceTiled19Test(TiledTest):
    """Debian's Tiled 1.8 lacks these, so the pictures are worked out from Tiled's manual and its CellRenderer."""

    def assert_shows(self, text, *pieces):
        expected = Image.new("RGBA", (48, 24))
        for piece, size, at in pieces:
            expected.alpha_composite(piece.resize(size, Image.NEAREST), at)
        self.assert_same(self.ours(text), expected)

    def two_cells(self, tileset, gids):
        return tmx(tileset, layer(gids, width=2), width=2, height=1, tilewidth=24, tileheight=24)

    def test_a_tile_may_be_part_of_its_picture(self):
        part = self.sheet.crop((3, 5, 13, 11))
        self.assert_shows(self.two_cells(sheet(tile(0, "sheet.png", x=3, y=5, width=10, height=6)), [1, 1 | ACROSS]),
                          (part, (10, 6), (0, 18)), (part.transpose(Image.FLIP_LEFT_RIGHT), (10, 6), (24, 18)))

    def test_tiles_stretch_to_the_grid(self):
        set_ = sheet(tileheight=4, tilerendersize="grid")
        self.assert_shows(self.two_cells(set_, [2, 0]), (self.sheet.crop((8, 0, 16, 4)), (24, 24), (0, 0)))

    def test_a_tile_that_keeps_its_shape_is_centred_and_its_offset_scales(self):
        content = tag("tileoffset", x=0, y=1) + tag("image", source="sheet.png")
        first = self.sheet.crop((0, 0, 8, 4))
        self.assert_shows(self.two_cells(sheet(content, tileheight=4, tilerendersize="grid", fillmode="preserve-aspect-fit"), [1, 0]),
                          (first, (24, 12), (0, 9)))
        self.assert_shows(self.two_cells(sheet(tileheight=4, tilerendersize="grid", fillmode="preserve-aspect-fit"), [0, 1 | DIAGONAL]),
                          (first.transpose(Image.TRANSPOSE), (12, 24), (30, 0)))

    def test_a_sheet_may_be_embedded(self):
        self.assert_shows(tmx(sheet(embedded(self.sheet)), layer(TWELVE), width=6), (self.sheet, (32, 24), (0, 0)))
