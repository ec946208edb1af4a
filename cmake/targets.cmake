# whenfolk_library(NAME FOLDERS folder... LINKS target...): every .c file of those folders, but a program's main.c
# and the other system's files: NAME_posix.c and NAME_windows.c are two bodies for one header.
function(whenfolk_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LINKS")
    list(TRANSFORM arg_FOLDERS APPEND /*.c)
    file(GLOB sources CONFIGURE_DEPENDS ${arg_FOLDERS})
    list(FILTER sources EXCLUDE REGEX "/main\\.c$")
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "_posix\\.c$")
    else()
        list(FILTER sources EXCLUDE REGEX "_windows\\.c$")
    endif()
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC ${arg_LINKS})
endfunction()

# whenfolk_program(NAME MAIN target...): it is installed as part of the package of its name; the bot, of the server's.
function(whenfolk_program name main)
    add_executable(${name} ${main})
    target_link_libraries(${name} PRIVATE ${ARGN})
    string(REPLACE -bot -server package ${name})
    install(TARGETS ${name} DESTINATION bin COMPONENT ${package})
endfunction()
