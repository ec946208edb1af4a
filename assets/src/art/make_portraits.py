"""Write the portraits, 48 pixels square."""
from portraits import folk, party, siblings
from sheets import Animation, write_sheet


def main() -> None:
    for sitter in (*party.SITTERS, *folk.SITTERS, *siblings.SITTERS):
        write_sheet(f"{sitter.__name__}_portrait", {"stand": Animation([(sitter().framed(), 1000)])}, {})


if __name__ == "__main__":
    main()
