"""The bundled adventure's French catalogue has every name and sentence in its data, scripts and maps."""
import gettext
import html
import io
import re
import subprocess
import unittest

from harness import ROOT

ADVENTURE = ROOT / "assets/adventure"
GENDER = "gender\x04"  # How gettext writes a context.
HEROINES = ["Maëlys", "Isaure", "Cendre"]


def authors_words():
    """In Lua, any string that is not an id, or a map's and an arrival's; on a map, the titles and descriptions."""
    lua = {words.replace('\\"', '"') for path in ADVENTURE.rglob("*.lua") for words in re.findall(r'"((?:[^"\\]|\\.)*)"', path.read_text())}
    maps = {html.unescape(words) for path in ADVENTURE.rglob("*.tmx")
            for words in re.findall(r'name="(?:title|description)" value="([^"]+)"', path.read_text())}
    return {words for words in lua if not re.fullmatch(r"[a-z0-9_-]+|\w+_\w+ \w+|\w+ \w+_\w+", words)} | maps


class AdventureTextTest(unittest.TestCase):
    def setUp(self):
        compiled = subprocess.run(["msgfmt", "--output-file=-", ADVENTURE / "locale/fr.po"], capture_output=True, check=True).stdout
        entries = gettext.GNUTranslations(io.BytesIO(compiled))._catalog
        self.french = {english: words for english, words in entries.items() if english and not english.startswith(GENDER)}
        self.genders = {english.removeprefix(GENDER): gender for english, gender in entries.items() if english.startswith(GENDER)}

    def test_everything_is_translated_and_nothing_is_left_over(self):
        self.assertEqual(set(self.french), authors_words())

    def test_translations_keep_their_arguments_and_key_words(self):
        for english, french in self.french.items():
            self.assertCountEqual(re.findall(r"\{\d}|\*", french), re.findall(r"\{\d}|\*", english), french)

    def test_a_name_is_marked_feminine_when_its_article_or_its_hero_is(self):
        phrases = re.findall(r'phrase = "([^"]+)"', "".join(path.read_text() for path in ADVENTURE.glob("data/*.lua")))
        feminine = [phrase for phrase in phrases if self.french[phrase].startswith("la ")] + HEROINES
        feminine += [phrase for phrase in phrases if self.french[phrase].startswith("l'") and phrase in self.genders]  # It may be either.
        self.assertEqual(self.genders, dict.fromkeys(feminine, "feminine"))
