"""The bundled adventure's French catalogue has every name and sentence in its data, scripts and maps."""
import gettext
import io
import re
import subprocess
import unittest

from harness import ROOT

ADVENTURE = ROOT / "assets/adventure"


def authors_words():
    """In Lua, any string that is not an id; on a map, the titles."""
    lua = {words.replace('\\"', '"') for path in ADVENTURE.rglob("*.lua") for words in re.findall(r'"((?:[^"\\]|\\.)*)"', path.read_text())}
    titles = {words for path in ADVENTURE.rglob("*.tmx") for words in re.findall(r'name="title" value="([^"]+)"', path.read_text())}
    return {words for words in lua if not re.fullmatch(r"[a-z0-9_-]+", words)} | titles


class AdventureTextTest(unittest.TestCase):
    def setUp(self):
        compiled = subprocess.run(["msgfmt", "--output-file=-", ADVENTURE / "locale/fr.po"], capture_output=True, check=True).stdout
        self.french = {english: words for english, words in gettext.GNUTranslations(io.BytesIO(compiled))._catalog.items() if english}

    def test_everything_is_translated_and_nothing_is_left_over(self):
        self.assertEqual(set(self.french), authors_words())

    def test_translations_keep_their_arguments_and_key_words(self):
        for english, french in self.french.items():
            self.assertCountEqual(re.findall(r"\{\d}|\*", french), re.findall(r"\{\d}|\*", english), french)
