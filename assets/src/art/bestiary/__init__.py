"""The monsters, one to a file, and the tools that draw and move them."""
