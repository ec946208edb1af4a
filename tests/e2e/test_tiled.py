"""Tiled and the game on the same files: the project, maps saved again, an infinite map in play, and bad input."""
import json
import re
import resource
import runpy
import shutil
import unittest
import zlib
from base64 import b64encode
from xml.etree import ElementTree as xml

from harness import ROOT, run
from test_field import AdventureTest
from tiled_maps import TiledTest, chunked, embedded, layer, needs_tiled, sheet, speckled, tag, tmx

ADVENTURE = ROOT / "assets/adventure"
TYPES = json.loads((ADVENTURE / "adventure.tiled-project").read_text())["propertyTypes"]
CLASSES = {one["name"]: {member["name"]: member["type"] for member in one["members"]} for one in TYPES if one["type"] == "class"}
SERVER = "".join(path.read_text() for path in (ROOT / "server/adventure").glob("*.c"))


class ProjectTest(unittest.TestCase):
    def test_its_files_are_what_their_script_writes(self):
        for name, content in runpy.run_path(str(ROOT / "assets/src/art/make_tiled_project.py"))["files"]().items():
            self.assertEqual((ADVENTURE / name).read_text(), content)

    def test_it_has_the_classes_and_properties_of_the_manual(self):
        manual = (ROOT / "docs/maps.md").read_text()
        rows = dict(re.findall(r"^\| `(\w+)` \| (?:point|rectangle) \|(.*)", manual, re.MULTILINE))
        self.assertEqual(set(CLASSES), {*rows, "bridge", "map", "scenery", "sprite"})
        for name, row in rows.items():
            self.assertLessEqual(set(re.findall(r"`(\w+)`(?::| \((?!default))", row)), set(CLASSES[name]), name)
        for member in set().union(*CLASSES.values()):
            self.assertRegex(manual, rf"`{member}( = \w+)?`")

    def test_it_has_the_classes_properties_and_words_that_the_server_reads(self):
        kinds = set(re.findall(r'(?:map_object_is\(\w+,|\[RESIDENT_\w+] =) "(\w+)"', SERVER))
        defaults = {member["value"] for one in TYPES for member in one.get("members", ())}
        names = set(re.findall(r'(?:\bfrom|properties|\bo), "(\w+)"', SERVER)) - kinds - defaults
        self.assertGreater(len(kinds) * len(names), 300, "the patterns no longer fit the server's code")
        self.assertLessEqual(kinds, set(CLASSES))
        self.assertLessEqual(names, set().union(*CLASSES.values()))
        lists = [re.findall(r'"(\w+)"', words) for words in re.findall(r"\[\w*] = \{([^}]*)}", SERVER)]
        for enum in (one for one in TYPES if one["type"] == "enum"):
            self.assertIn({word for word in enum["values"] if word}, list(map(set, lists)))

    def test_the_bundled_maps_keep_to_it(self):
        for path in (ADVENTURE / "maps").glob("*.tmx"):
            root = xml.parse(path).getroot()
            for owner, kind in ((root, "map"), *((one, one.get("type")) for one in root.iter("object"))):
                for one in owner.findall("properties/property"):
                    self.assertEqual(CLASSES[kind].get(one.get("name")), one.get("type", "string"), f"{path.name}: {one.attrib}")

    def test_every_sheet_of_ground_has_whole_terrain_brushes_with_variants(self):
        sheets = [root for path in (ADVENTURE / "art/tiles").glob("*.tsx") if (root := xml.parse(path).getroot()).find("image") is not None]
        self.assertGreater(len(sheets), 10)
        for root in sheets:
            self.assertTrue(root.findall("wangsets/wangset"), root.get("name"))
            for brush in root.iter("wangset"):
                corners = [tile.get("wangid") for tile in brush.iter("wangtile")]
                self.assertIn(len(set(corners)), (1, 15))  # A base that covers everything has no edges.
                self.assertGreaterEqual(corners.count("0,1,0,1,0,1,0,1"), 9)


@needs_tiled
class SavedAgainTest(TiledTest):
    def test_what_tiled_saves_again_loads_the_same(self):
        adventure = shutil.copytree(ADVENTURE, self.folder / "adventure")
        before = self.ours(adventure / "maps/village.tmx", "--scenery")
        for option, form, name in (("map", "tmx", "maps/village.tmx"), ("tileset", "tsx", "art/tiles/terrain.tsx"),
                                   ("tileset", "tsx", "art/tiles/props.tsx")):
            self.tiled("tiled", f"--export-{option}", form, adventure / name, adventure / name)
            self.assertNotEqual((adventure / name).read_text(), (ADVENTURE / name).read_text())
            self.assertEqual(*(self.game_data(folder / name) for folder in (adventure, ADVENTURE)))
        self.assert_same(self.ours(adventure / "maps/village.tmx", "--scenery"), before)
        result = run("whenfolk-server", "check", adventure)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)

    def game_data(self, path):
        kept = ("object", "property", "polygon", "polyline", "frame", "wangtile")
        return sorted((one.tag, sorted(one.attrib.items())) for one in xml.parse(path).iter() if one.tag in kept)


def make_infinite(path, columns, rows):
    """Moves all that the map holds by so many cells."""
    tree = xml.parse(path)
    tree.getroot().set("infinite", "1")
    for one in tree.iter("layer"):
        data = one.find("data")
        chunk = xml.SubElement(data, "chunk", x=str(columns), y=str(rows), width=one.get("width"), height=one.get("height"))
        chunk.text, data.text = data.text, ""
    for one in tree.iter("object"):
        one.attrib |= {"x": str(int(one.get("x")) + 32 * columns), "y": str(int(one.get("y")) + 32 * rows)}
    tree.write(path)


class InfiniteMapTest(AdventureTest):
    def test_its_objects_and_exits_are_where_tiled_shows_them(self):
        self.start_at("cottage", "from_village", on="kettle", below=20)
        self.edit("maps/cottage.tmx", r'(name="to_village" type="exit") x="\d+" y="\d+"', r'\1 x="384" y="280"')
        make_infinite(self.adventure / "maps/cottage.tmx", -27, -5)
        ada = self.join("Ada")
        ada.press("z")
        ada.expect(r"choices: Examine \| Take ")
        ada.press("Down", "Down", "Down", "z")
        ada.expect("dialog closed")
        ada.hold("Down")
        ada.expect("map: village")
        ada.release("Down")


class BadInputTest(TiledTest):
    def assert_refused(self, content, *parts):
        def limit():
            resource.setrlimit(resource.RLIMIT_CPU, (20, 20))

        result = run("whenfolk", "render", self.path_of(content), self.folder / "out.png", preexec_fn=limit)
        self.assertEqual(result.returncode, 1, result.stderr)
        for part in parts:
            self.assertIn(part, result.stderr)
        self.assertFalse((self.folder / "out.png").exists())

    def test_each_fault_is_named_with_its_file(self):
        whole = tmx(sheet(), layer([1] * 12))
        self.put("short.png", (self.folder / "sheet.png").read_bytes()[:200])
        self.put("set.tsj", '{"type": "tileset"}')
        self.put("secret.txt", "1")
        cases = [(whole[:len(whole) - 30], "broken XML"),
                 (tmx(tag("tileset", firstgid=1, source="gone.tsx")), "gone.tsx"),
                 (whole.replace("sheet.png", "gone.png"), "gone.png"),
                 (whole.replace("sheet.png", "short.png"), "cannot decode"),
                 (tmx(sheet(), layer([13] * 12)), "tile 13"),
                 (whole.replace("<map", '<!DOCTYPE map [<!ENTITY e SYSTEM "secret.txt">]><map').replace("1,", "&e;,"), "entities"),
                 (tmx(width=1025), "1024"),
                 (tmx(tag("imagelayer", embedded(speckled(8193, 1)))), "limit of 8192"),
                 (tmx(orientation="hexagonal"), "hexagonal")]
        for content, cause in cases:
            with self.subTest(cause):
                self.assert_refused(content, "map.tmx:", cause)
        self.assert_refused(tmx(tag("tileset", firstgid=1, source="set.tsj")), "set.tsj:1:", "JSON")
        self.assert_refused(b" " * (64 << 20) + whole.encode(), "map.tmx")

    def test_data_that_inflates_is_stopped(self):
        def packed(content, **attributes):
            return tag("layer", tag("data", content, encoding="base64", compression="zlib"), **attributes)

        full = b64encode(zlib.compress(bytes(4 << 20))).decode()
        self.assert_refused(tmx(packed(full)), "map.tmx:", "more tiles")
        self.assert_refused(tmx(packed(full) * 17, width=1024, height=1024), "map.tmx:", "64 MiB")
        self.assert_refused(tmx(packed(tag("chunk", full, width=1024, height=1024) * 1000), infinite=1), "map.tmx:", "64 MiB")
        self.assert_refused(tmx(sheet(), chunked([(-9000, 0, 1, [1]), (9000, 0, 1, [1])]), infinite=1), "map.tmx:", "1024 a side")
