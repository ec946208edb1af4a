# What `cmake --install` adds to the programs and their assets. Each file belongs to one package, its COMPONENT.
if(WIN32)
    return()
endif()

# whenfolk_manual(PROGRAM PACKAGE): its man page, from man/PROGRAM.in and its own --help.
function(whenfolk_manual program package)
    set(page ${PROJECT_BINARY_DIR}/share/man/man6/${program}.6.gz)
    set(template ${CMAKE_CURRENT_SOURCE_DIR}/man/${program}.in)
    set(script ${CMAKE_CURRENT_SOURCE_DIR}/man/from_help.cmake)
    add_custom_command(OUTPUT ${page} DEPENDS ${program} ${template} ${script} VERBATIM
                       COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${program}> -DTEMPLATE=${template}
                               -DVERSION=${PROJECT_VERSION} -DPAGE=${page} -P ${script})
    add_custom_target(${program}-manual ALL DEPENDS ${page})
    install(FILES ${page} DESTINATION share/man/man6 COMPONENT ${package})
endfunction()

# whenfolk_package(PROGRAM): the package that is named after that program.
function(whenfolk_package name)
    whenfolk_manual(${name} ${name})
    install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION share/doc/${name} RENAME copyright COMPONENT ${name})
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${name}.desktop)
        install(FILES ${name}.desktop DESTINATION share/applications COMPONENT ${name})
    endif()
endfunction()

whenfolk_package(whenfolk-server)
whenfolk_manual(whenfolk-bot whenfolk-server)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION share/doc/whenfolk COMPONENT whenfolk-server)
install(FILES nomad/whenfolk.nomad.hcl DESTINATION share/doc/whenfolk COMPONENT whenfolk-server)
install(FILES whenfolk-server.service DESTINATION lib/systemd/system COMPONENT whenfolk-server)

if(WHENFOLK_CLIENT)
    whenfolk_package(whenfolk)
    install(DIRECTORY icons/ DESTINATION share/icons/hicolor COMPONENT whenfolk)
endif()
if(WHENFOLK_EDITOR)
    whenfolk_package(whenfolk-edit)
endif()

include(packages.cmake)
