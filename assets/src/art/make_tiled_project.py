"""Write the Tiled project of the adventure, with the classes of docs/maps.md: `python3 make_tiled_project.py`."""
import json
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree as xml

ADVENTURE = Path(__file__).resolve().parents[2] / "adventure"


@dataclass(frozen=True)
class Choice:
    """A member that is one of some words. The first is its default, and is empty if it may be left unsaid."""
    enum: str
    words: tuple[str, ...]


@dataclass(frozen=True)
class Link:
    """A member that points at another object."""


Member = str | int | bool | Choice | Link

FACING = Choice("Facing", ("down", "left", "right", "up"))
DIRECTION = Choice("Direction", ("", "north", "south", "east", "west", "up", "down"))
ROUTE_MODE = Choice("RouteMode", ("", "once", "shuttle", "loop"))
TALK = Choice("Talk", ("locked", "free"))
SKILL = Choice("Skill", ("", "combat", "healing", "herbs", "potions", "stealing", "hunting", "traps", "locks", "appraising"))

WHEN: dict[str, Member] = {"when": "", "unless": ""}
MOVES: dict[str, Member] = {"facing": FACING, "route": Link(), "length": 0, "route_mode": ROUTE_MODE, "speed": 40, "rest": 0}
ACTS: dict[str, Member] = {**MOVES, "action": "stand", "rate": 100}
LEADS: dict[str, Member] = {"map": "", "to": "", "direction": DIRECTION, "open": True}


@dataclass(frozen=True)
class Class:
    name: str
    colour: str
    members: dict[str, Member]
    uses: tuple[str, ...] = ("object", "tile")


CLASSES = (
    Class("arrival", "#38b09c", {"facing": FACING}),
    Class("exit", "#4c80cc", LEADS),
    Class("place", "#7cb0e8", {**LEADS, "title": ""}),
    Class("npc", "#f9d35e", {**ACTS, **WHEN, "sprite": "", "title": "", "portrait": "", "script": "", "talk": TALK, "scene": "",
                             "scene_when": "", "lines": "", "hidden": False}),
    Class("object", "#c08c50", ACTS),
    Class("save_point", "#ffffff", {"sprite": "save_point"}),
    Class("monsters", "#cc3838", {**MOVES, **WHEN, "kinds": "", "flag": "", "hunts": False, "sight": 150, "hidden": False, "music": "",
                                  "wave": "", "move_on": ""}),
    Class("cache", "#d67a30", {**WHEN, "items": "", "gold": 0, "sprite": "chest", "skill": SKILL, "bonus": 0, "renews": False,
                               "solid": True}),
    Class("trap", "#8e2c62", {**WHEN, "points": 0, "status": "", "bonus": 0, "sprite": "spikes"}),
    Class("table", "#8edad0", {"sprite": "dewdrops_table"}),
    Class("trigger", "#a062c4", {**WHEN, "scene": ""}),
    Class("region", "#95c95c", {"music": ""}),
    Class("bridge", "#e0c283", {}, ("object",)),
    Class("map", "#a0a0a4", {**WHEN, "title": "", "music": "", "battle_music": "", "description": "", "picture": "", "area": "",
                             "world": False, "public": False, "scene": "", "ambience": "", "ambience_x": 12, "ambience_y": 6}, ("map",)),
    Class("scenery", "#a0a0a4", {"solid": False, "shadow": -1, "shadow_x": 0, "shadow_y": 0, "depth": 0}, ("tile",)),
    Class("sprite", "#a0a0a4", {"foot_x": 0, "foot_y": 0, "height": 0, "shadow": 0, "ground": False}, ("tileset",)),
)


def _member(name: str, default: Member) -> dict[str, object]:
    if isinstance(default, Choice):
        return {"name": name, "propertyType": default.enum, "type": "string", "value": default.words[0]}
    if isinstance(default, Link):
        return {"name": name, "type": "object", "value": 0}
    return {"name": name, "type": "string" if isinstance(default, str) else type(default).__name__, "value": default}


def _members(of: Class) -> list[dict[str, object]]:
    return [_member(name, of.members[name]) for name in sorted(of.members)]


def _project() -> dict[str, object]:
    choices = dict.fromkeys(member for one in CLASSES for member in one.members.values() if isinstance(member, Choice))
    types: list[dict[str, object]] = [
        {"name": one.enum, "type": "enum", "storageType": "string", "values": one.words, "valuesAsFlags": False} for one in choices]
    types += [{"name": one.name, "type": "class", "color": one.colour, "drawFill": True, "useAs": one.uses, "members": _members(one)}
              for one in CLASSES]
    return {"folders": ["."], "objectTypesFile": "objecttypes.xml",
            "propertyTypes": [one | {"id": number} for number, one in enumerate(types, 1)]}


def _object_types() -> xml.Element:
    """Tiled 1.8 takes an object's defaults from here, and not from the project's classes."""
    root = xml.Element("objecttypes")
    for one in (one for one in CLASSES if "object" in one.uses or "tile" in one.uses):
        node = xml.SubElement(root, "objecttype", name=one.name, color=one.colour)
        for member in _members(one):
            attributes = {key.lower().replace("value", "default"): value if isinstance(value, str) else json.dumps(value)
                          for key, value in member.items()}
            xml.SubElement(node, "property", attributes)
    xml.indent(root, " ")
    return root


def files() -> dict[str, str]:
    return {"adventure.tiled-project": json.dumps(_project(), indent=2) + "\n",
            "objecttypes.xml": '<?xml version="1.0" encoding="UTF-8"?>\n' + xml.tostring(_object_types(), "unicode") + "\n"}


if __name__ == "__main__":
    for file, content in files().items():
        (ADVENTURE / file).write_text(content, "utf-8")
