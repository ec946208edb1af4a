-- Scripts get everything through their arguments. Only an adventure's data files have globals: its declarations.
std = "lua54"
max_line_length = 140

local declarations = { read_globals = {
  "include", "adventure", "ending", "event", "object", "command", "action",
  "element", "status", "item", "shop", "trainer", "hero", "tech", "combo", "move", "phase", "monster",
} }
files["**/adventure.lua"] = declarations
files["**/data/**/*.lua"] = declarations
