-- Scripts get everything through their arguments. Only an adventure's data files have globals: its declarations.
std = "lua54"
max_line_length = 140

local declarations = { read_globals = { "adventure", "hero", "tech", "item", "monster", "move", "event", "object", "command", "action" } }
files["**/adventure.lua"] = declarations
files["**/data/**/*.lua"] = declarations
