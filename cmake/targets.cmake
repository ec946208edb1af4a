# whenfolk_library(NAME FOLDERS folder... LINKS target...): every .c file of those folders, but a program's main.c.
function(whenfolk_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LINKS")
    list(TRANSFORM arg_FOLDERS APPEND /*.c)
    file(GLOB sources CONFIGURE_DEPENDS ${arg_FOLDERS})
    list(FILTER sources EXCLUDE REGEX "/main\\.c$")
    if(NOT sources) # SCAFFOLD
        add_library(${name} INTERFACE) # SCAFFOLD
        target_link_libraries(${name} INTERFACE ${arg_LINKS}) # SCAFFOLD
        return() # SCAFFOLD
    endif() # SCAFFOLD
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC ${arg_LINKS})
endfunction()

# whenfolk_program(NAME MAIN target...)
function(whenfolk_program name main)
    if(NOT EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${main}) # SCAFFOLD
        return() # SCAFFOLD
    endif() # SCAFFOLD
    add_executable(${name} ${main})
    target_link_libraries(${name} PRIVATE ${ARGN})
    install(TARGETS ${name} DESTINATION bin)
endfunction()
