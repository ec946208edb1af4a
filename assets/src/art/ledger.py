"""Remembers each map as it was generated, so that a change made in an editor is never overwritten."""
import hashlib
import sys
from pathlib import Path

from sheets import ASSETS

MAPS = ASSETS / "adventure" / "maps"
LEDGER = Path(__file__).with_name("maps.sha256")


def _digest(name: str) -> str:
    return hashlib.sha256((MAPS / name).read_text("utf-8").encode()).hexdigest()


def _read() -> dict[str, str]:
    return {name: digest for digest, name in map(str.split, LEDGER.read_text().splitlines())}


def record(name: str) -> None:
    LEDGER.write_text("".join(f"{digest}  {file}\n" for file, digest in sorted((_read() | {name: _digest(name)}).items())))


def stop_if_edited() -> None:
    """Comes before any tileset is written, since an edited map counts on their numbering."""
    edited = [name for name, digest in _read().items() if (MAPS / name).exists() and _digest(name) != digest]
    if edited:
        sys.exit(f"Nothing was written, because these maps have been edited: {', '.join(edited)}.\n"
                 f"Move them out of {MAPS} to have them generated again.")
