cmake_minimum_required(VERSION 3.22)
project(whenfolk VERSION 0.1.0 LANGUAGES C)

option(WHENFOLK_TESTS "Build the tests" ON)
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

if(WHENFOLK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
