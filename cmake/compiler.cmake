# The language, warnings and sanitizers of every target.
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(_GNU_SOURCE WHENFOLK_VERSION="${PROJECT_VERSION}")

# Text is cut to its buffer on purpose with snprintf, and structs are initialised by naming the fields that matter.
set(warnings -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wvla -Wformat=2
             -Wstrict-prototypes -Wmissing-prototypes -Wno-missing-field-initializers
             $<$<C_COMPILER_ID:GNU>:-Wno-format-truncation>)
add_compile_options("$<$<COMPILE_LANGUAGE:C>:${warnings}>")

if(WIN32)
    add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOGDI _FILE_OFFSET_BITS=64 _POSIX_C_SOURCE=200809L)
    add_link_options(LINKER:--gc-sections LINKER:--stack,8388608) # The stack that Linux gives, to every thread.
    add_link_options(LINKER:--wrap=__mingw_vfprintf,--wrap=__mingw_vprintf) # See shared/os/system_windows.c.
    link_libraries(ws2_32 iphlpapi winmm)
endif()

if(WHENFOLK_SANITIZERS)
    add_compile_options(-fsanitize=${WHENFOLK_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${WHENFOLK_SANITIZERS})
endif()
