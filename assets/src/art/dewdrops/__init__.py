"""The pictures of Dewdrops, the puzzle."""
