cmake_minimum_required(VERSION 3.22)
project(whenfolk VERSION 0.1.0 LANGUAGES C)

option(WHENFOLK_CLIENT "Build the game itself (needs SDL and the fonts), besides the server and the bot" ON)
option(WHENFOLK_TESTS "Build the tests (needs WHENFOLK_CLIENT)" ${WHENFOLK_CLIENT})
option(WHENFOLK_EDITOR "Build the level editor (needs GTK 4 and WHENFOLK_CLIENT)" ${WHENFOLK_TESTS})
option(WHENFOLK_FUZZ "Build the libFuzzer targets (needs clang)" OFF)
set(WHENFOLK_SANITIZERS "" CACHE STRING "What to pass to -fsanitize=")

include(cmake/compiler.cmake)
include(cmake/libraries.cmake)
include(cmake/targets.cmake)

add_subdirectory(shared)
add_subdirectory(protocol)
add_subdirectory(server)
add_subdirectory(client)
add_subdirectory(assets)
add_subdirectory(deploy)

if(WHENFOLK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
