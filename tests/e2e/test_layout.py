"""Includes point one way, the cores stay free of I/O, clocks and floating point, and few files know the system."""
import re
import unittest

from harness import ROOT

MAY_INCLUDE = {
    "shared": ("shared/",),
    "protocol": ("protocol/", "shared/base/"),
    "server": ("server/", "protocol/", "shared/"),
    "client": ("client/", "protocol/", "shared/"),
}
SHELLS = ("shared/os/", "protocol/transport/", "server/host/", "server/store/", "server/backup/",
          "server/authoring/", "client/app/",
          "client/cache/", "client/menu/", "client/dewdrops/", "client/audio/", "client/input/",
          "client/render/", "client/ui/", "client/bot/swarm/", "client/editor/")
LOADERS = ("shared/map/",)  # Tiled writes real numbers.
OUTSIDE_WORLD = re.compile(r"#include <(unistd|time|fcntl|poll|pthread|signal|sqlite3|SDL\w*|sys/\w+|netdb)\.h>"
                           r"|\b(fopen|printf|fprintf|puts|getenv|rand|randombytes_buf)\(")

BODIES = ("_posix.c", "_windows.c", "_windows.h")
INET = "shared/base/inet.h"
NOT_ON_WINDOWS = ("client/bot/swarm/", "client/editor/")
SYSTEM = re.compile(r"#include <(unistd|fcntl|dirent|fnmatch|glob|ftw|libgen|poll|signal|spawn|pwd|netdb|ifaddrs"
                    r"|(sys|net|netinet|arpa|linux)/\w+|windows|winsock2|ws2tcpip|io|direct)\.h>"
                    r"|\b(_WIN32|__linux__|__APPLE__)\b")
# Windows lacks them, or they do something else there.
UNPORTABLE = re.compile(r"(?<![\w.>])(rename|remove|tmpfile|realpath|setenv|strndup|strcasestr|strchrnul|strsep|memmem"
                        r"|timegm|strptime|getline|open_memstream|fmemopen|qsort_r)\(|strftime\(.*%[FTR]")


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
        wrong = [name for name, code in sources() if not name.startswith((*SHELLS, INET))
                 and (OUTSIDE_WORLD.search(code) or any(header.startswith(SHELLS) for header in includes(code)))]
        self.assertEqual(wrong, [])

    def test_the_cores_use_no_floating_point(self):
        wrong = [name for name, code in sources() if not name.startswith(SHELLS + LOADERS)
                 and re.search(r"\b(float|double)\b", re.sub(r'".*"', "", code))]
        self.assertEqual(wrong, [])

    def test_no_walk_through_a_list_adds_to_a_pointer_that_may_be_null(self):
        walk = re.compile(r"for \([^;]*\*(\w+) =[^;]*;\s*\1 < [\w>.-]+ \+ [\w>.-]*count\b")
        self.assertRegex("for (item *i = l->all; i < l->all + l->count; i++)", walk)
        self.assertEqual([name for name, code in sources() if walk.search(code)], [], "use END_OF")

    def test_only_the_files_of_one_system_use_it(self):
        wrong = [(name, found[0]) for name, code in sources()
                 if not name.endswith(BODIES) and not name.startswith((*NOT_ON_WINDOWS, INET))
                 and (found := SYSTEM.search(code) or UNPORTABLE.search(code))]
        self.assertEqual(wrong, [])

    def test_windows_has_a_body_for_every_function_that_posix_has(self):
        def functions(suffix):
            return {function for name, code in sources() if name.endswith(suffix) and not name.startswith(NOT_ON_WINDOWS)
                    for function in re.findall(r"^(?!static)\w[\w *]*?(\w+)\(", code, re.MULTILINE)}

        self.assertIn("file_write", functions("_posix.c"))
        self.assertEqual(functions("_posix.c") - functions("_windows.c"), set())

    def test_of_the_cores_only_addresses_see_the_declarations_of_sockets(self):
        self.assertEqual([name for name, code in sources() if INET in includes(code) and not name.startswith(SHELLS)],
                         ["protocol/link/address.c"])
