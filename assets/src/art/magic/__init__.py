"""The effects of techs, monsters, items and scenes. Each module lists its own in `EFFECTS`."""
