"""Write the sprite sheets of the heroes, large and small, and of everyone they meet."""
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

import poses
import small_heroes
import strays
from characters import HEROES, VILLAGERS, Hero
from doll import FOOT_X, FOOT_Y, HEIGHT, WIDTH, Person, draw, draw_fallen
from pixels import Sprite, new, placed
from poses import DOWN, LEFT, RIGHT, UP, Timeline
from sheets import Animation, write_sheet

# A frame of each gait at full stride, in milliseconds: the time that the ground takes to pass as far as the planted foot moves.
# Heroes march at 90 pixels a second and run at 150; villagers stroll at 40.
MARCH_MS, RUN_MS, STROLL_MS = 59, 60, 115
FACE_COLUMNS, FACE_ROWS = 20, 14


def both_sides(action: str, right: Animation) -> dict[str, Animation]:
    return {f"{action}_left": right.mirrored(), f"{action}_right": right}


def all_facings(person: Person, action: str, timeline: Callable[[int, int], Timeline], ms: int) -> dict[str, Animation]:
    down, right, up = (Animation([(draw(person, view, pose), time) for pose, time in timeline(view, ms)]) for view in (DOWN, RIGHT, UP))
    return {f"{action}_down": down, **both_sides(action, right), f"{action}_up": up}


def on_foot(person: Person, walk_ms: int) -> dict[str, Animation]:
    return all_facings(person, "stand", poses.stand, person.breath_ms) | all_facings(person, "walk", poses.walk, walk_ms)


def in_the_field(hero: Person) -> dict[str, Animation]:
    return (all_facings(hero, "stand", poses.stand, hero.breath_ms)
            | all_facings(hero, "walk", poses.march, round(MARCH_MS * hero.build.stride))
            | all_facings(hero, "run", poses.run, round(RUN_MS * hero.build.stride)))


def in_battle(hero: Hero) -> dict[str, Animation]:
    def film(timeline: Timeline, loop: bool = True) -> Animation:
        return Animation([(draw(hero.person, RIGHT, pose, hero.glow), ms) for pose, ms in timeline], loop)

    style = hero.style
    fall = film(style.collapse())
    landing = [(draw_fallen(hero.person, bounce), 80) for bounce in (0, 1, 0)]
    actions = {"ready": film(style.ready()), "attack": film(style.attack(), loop=False), "cast": film(style.cast()),
               "guard": film(style.guard()), "hurt": film(style.hurt(), loop=False),
               "fallen": Animation([*fall.frames, *landing], loop=False)}
    sided = {name: side for action, right in actions.items() for name, side in both_sides(action, right).items()}
    cheer = [(draw(hero.person, RIGHT, pose)[:, ::-1] if view == LEFT else draw(hero.person, view, pose, hero.glow), ms)
             for view, pose, ms in hero.cheer]
    return sided | {"victory": Animation(cheer)}


def write(person: Person, animations: dict[str, Animation], with_face: bool) -> None:
    """Trim the working cell to what the frames use, keeping the feet in the middle."""
    rows, columns = np.nonzero(np.any([picture for animation in animations.values() for picture, _ in animation.frames], axis=0))
    top, bottom, left = int(rows.min()), int(rows.max()) + 1, int(min(columns.min(), WIDTH - 1 - columns.max()))
    assert top > 0 and left > 0 and bottom < HEIGHT, f"{person.name} is clipped by the working cell"
    cells = {name: replace(animation, frames=[(picture[top:bottom, left:WIDTH - left], ms) for picture, ms in animation.frames])
             for name, animation in animations.items()}
    head = person.part(person.head, DOWN)
    if with_face:
        margin = (head.shape[1] - FACE_COLUMNS) // 2
        face = head[-FACE_ROWS:, margin:margin + FACE_COLUMNS]
        cells["face"] = Animation([(placed(new(WIDTH - 2 * left, bottom - top), face, 0, 0), 1000)])
    build = person.build
    write_sheet(person.name, cells, {"foot_x": FOOT_X - left, "foot_y": FOOT_Y - top, "height": build.neck + len(head) - build.beard + 1,
                                     "shadow": round(build.shoulders + 2 * build.girth)})


def write_figure(name: str, picture: Callable[[int, float, bool], Sprite], gaits: dict[str, tuple[int, int]], height: int,
                 shadow: int) -> None:
    """A figure drawn from its view, its phase and whether it walks. Each gait has its number of frames and their length."""
    animations: dict[str, Animation] = {}
    for action, (count, ms) in gaits.items():
        down, right, up = (Animation([(picture(view, i / count, action == "walk"), ms) for i in range(count)]) for view in range(3))
        animations |= {f"{action}_down": down, **both_sides(action, right), f"{action}_up": up}
    rows, columns = picture(0, 0, False).shape
    write_sheet(name, animations, {"foot_x": columns // 2, "foot_y": rows - 2, "height": height, "shadow": shadow})


def main() -> None:
    write_figure("keeper", strays.keeper, {"stand": (8, 220), "walk": (8, 140)}, 62, 9)
    write_figure("cat", strays.cat, {"stand": (8, 260), "walk": (6, 100)}, 17, 7)
    for hero in HEROES:
        write(hero.person, in_the_field(hero.person) | in_battle(hero), True)
        write_figure(f"{hero.person.name}_small", partial(small_heroes.draw, hero.person), {"stand": (1, 1000), "walk": (4, 130)}, 18, 5)
    for villager in VILLAGERS:
        write(villager, on_foot(villager, round(STROLL_MS * villager.build.stride)), False)


if __name__ == "__main__":
    main()
