"""The Year of First Frost: the scenery, people and maps of the second chapter."""
