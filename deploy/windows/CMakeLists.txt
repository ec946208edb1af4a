# What the Windows programs have besides their code: an icon, a version, a manifest, and for the game no console.
find_program(ICOTOOL icotool REQUIRED)
file(GLOB_RECURSE pictures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/deploy/icons/*/whenfolk.png)
set(icon ${CMAKE_CURRENT_BINARY_DIR}/whenfolk.ico)
set(manifest ${CMAKE_CURRENT_SOURCE_DIR}/whenfolk.manifest)
add_custom_command(OUTPUT ${icon} COMMAND ${ICOTOOL} --create --output=${icon} ${pictures} DEPENDS ${pictures})
add_custom_target(windows_icon DEPENDS ${icon})

# The description is what the firewall's question and the task manager call it.
function(whenfolk_resources program description)
    configure_file(program.rc.in ${program}.rc @ONLY)
    add_library(${program}-resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${program}.rc PROPERTIES OBJECT_DEPENDS "${icon};${manifest}")
    add_dependencies(${program}-resources windows_icon)
    target_sources(${program} PRIVATE $<TARGET_OBJECTS:${program}-resources>)
endfunction()

whenfolk_resources(whenfolk "Whenfolk")
whenfolk_resources(whenfolk-server "Whenfolk server")
set_target_properties(whenfolk PROPERTIES WIN32_EXECUTABLE ON)
set_target_properties(whenfolk-bot wf_swarm PROPERTIES EXCLUDE_FROM_ALL ON) # The swarm is for Linux alone.
