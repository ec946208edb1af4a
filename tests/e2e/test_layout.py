"""Includes point one way, and the cores stay free of I/O, clocks and floating point."""
import re
import unittest

from harness import ROOT

MAY_INCLUDE = {
    "shared": ("shared/",),
    "protocol": ("protocol/", "shared/base/"),
    "server": ("server/", "protocol/", "shared/"),
    "client": ("client/", "protocol/", "shared/"),
}
SHELLS = ("shared/os/", "protocol/transport/", "server/host/", "server/store/", "client/app/",
          "client/menu/", "client/dewdrops/", "client/audio/", "client/input/",
          "client/render/", "client/ui/", "client/bot/swarm/", "client/editor/")
LOADERS = ("shared/map/",)  # Tiled writes real numbers.
OUTSIDE_WORLD = re.compile(r"#include <(unistd|time|fcntl|poll|pthread|signal|sqlite3|SDL\w*|sys/\w+|netdb)\.h>"
                           r"|\b(fopen|printf|fprintf|puts|getenv|rand|randombytes_buf)\(")


def sources():
    found = {path.relative_to(ROOT).as_posix(): re.sub(r"//.*", "", path.read_text())
             for top in MAY_INCLUDE for path in (ROOT / top).rglob("*.[ch]")}
    assert "server/core/server.c" in found
    return found.items()


def includes(code):
    return re.findall(r'#include "(.+)"', code)


class LayoutTest(unittest.TestCase):
    def test_includes_point_one_way(self):
        wrong = [(name, header) for name, code in sources() for header in includes(code)
                 if not header.startswith(MAY_INCLUDE[name.split("/")[0]])]
        self.assertEqual(wrong, [])

    def test_the_cores_use_no_shell_and_nothing_of_the_outside_world(self):
        wrong = [name for name, code in sources() if not name.startswith(SHELLS)
                 and (OUTSIDE_WORLD.search(code) or any(header.startswith(SHELLS) for header in includes(code)))]
        self.assertEqual(wrong, [])

    def test_the_cores_use_no_floating_point(self):
        wrong = [name for name, code in sources() if not name.startswith(SHELLS + LOADERS)
                 and re.search(r"\b(float|double)\b", re.sub(r'".*"', "", code))]
        self.assertEqual(wrong, [])
