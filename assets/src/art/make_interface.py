"""Write the interface's pictures to assets/ui."""
import logo
import menu_icons
import ui
from pixels import save
from sheets import ASSETS


def main() -> None:
    hand = ui.icon(ui.HAND)
    pictures = {"frame": ui.frame(), "stud": ui.icon(ui.STUD), "more": ui.icon(ui.MORE), "marker": ui.icon(ui.MARKER),
                "hand_right": hand, "hand_left": hand[:, ::-1], "hand_down": hand.T,
                "digits": ui.digits(), "icon": logo.icon(), "logo": logo.logo(), "ping": ui.ping(), "ping_arrows": ui.ping_arrows(),
                "badges": menu_icons.badges(), "emblems": menu_icons.emblems(), "dice": menu_icons.dice()}
    (ASSETS / "ui").mkdir(exist_ok=True)
    for name, picture in pictures.items():
        save(picture, ASSETS / "ui" / f"{name}.png")


if __name__ == "__main__":
    main()
