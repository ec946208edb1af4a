"""The year 2300: its ground, ruins, people and maps."""
