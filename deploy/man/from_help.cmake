# Writes PAGE, a gzipped man page: TEMPLATE, with @SYNOPSIS@ and @DESCRIPTION@ taken from PROGRAM's --help and from that
# of each command that its usage names.
cmake_minimum_required(VERSION 3.22)
get_filename_component(name ${PROGRAM} NAME)

# Sets `usage` and `body`, in roff, for the program or one of its commands.
function(read_help)
    execute_process(COMMAND ${PROGRAM} ${ARGN} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "\\" "\\e" help "${help}")
    string(REGEX REPLACE "\n([.'])" "\n\\\\&\\1" help "${help}")
    string(REGEX MATCH "^Usage: ([^\n]*(\n +[^\n]*)*)(\n.*)" help "${help}")
    set(body "${CMAKE_MATCH_3}")
    string(REGEX REPLACE "\n +" "\n.br\n" usage "${CMAKE_MATCH_1}")

    string(REGEX REPLACE "\n   +" " " body "${body}") # The rest of a list's entry.
    string(REGEX REPLACE "\n  (--[^ ]+) ([^ ]+) +" "\n.TP\n\\\\fB\\1\\\\fR \\\\fI\\2\\\\fR\n" body "${body}")
    string(REGEX REPLACE "\n  ([^ \n]+( [^ \n]+)*) +" "\n.TP\n\\\\fB\\1\\\\fR\n" body "${body}")
    string(REGEX REPLACE "^\n+|\n+$" "" body "${body}")
    string(REGEX REPLACE "\n\n+" "\n.PP\n" body "${body}")
    foreach(part usage body)
        string(REPLACE "-" "\\-" escaped "${${part}}")
        set(${part} "${escaped}" PARENT_SCOPE)
    endforeach()
endfunction()

read_help()
set(SYNOPSIS "${usage}")
set(DESCRIPTION "${body}")
string(REPLACE "\\-" "-" usage "${usage}")
string(REGEX MATCHALL "${name} [a-z]+" calls "${usage}")
list(REMOVE_DUPLICATES calls)
foreach(call ${calls})
    string(REPLACE "${name} " "" command ${call})
    read_help(${command})
    string(APPEND DESCRIPTION "\n.SS ${command}\n${usage}\n.PP\n${body}")
endforeach()

string(REGEX REPLACE "\\.gz$" "" plain ${PAGE})
string(TIMESTAMP DATE "%Y-%m-%d" UTC)
configure_file(${TEMPLATE} ${plain} @ONLY)
execute_process(COMMAND gzip --best --no-name --force ${plain} COMMAND_ERROR_IS_FATAL ANY)
