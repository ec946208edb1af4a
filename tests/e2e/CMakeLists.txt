set(WHENFOLK_PYTHON /usr/bin/python3 CACHE FILEPATH "The Python that runs the end-to-end tests")

# A sanitizer's report must not pass for the exit code 1 that many of these tests expect.
set(environment WHENFOLK_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY} PYTHONDONTWRITEBYTECODE=1
                ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99:print_stacktrace=1)

add_library(virtual_pad MODULE virtual_pad.c)
target_link_libraries(virtual_pad PRIVATE PkgConfig::SDL ${CMAKE_DL_LIBS})
target_compile_options(virtual_pad PRIVATE -fno-sanitize=all) # It is loaded before the sanitizers are.
target_link_options(virtual_pad PRIVATE -fno-sanitize=all)
set_target_properties(virtual_pad PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

# Each test_NAME.py is a unittest module that drives the real programs. They take longest, so they start first.
# Only `./run test long` runs those labelled long.
file(GLOB scripts CONFIGURE_DEPENDS test_*.py)
if(NOT WHENFOLK_EDITOR)
    list(FILTER scripts EXCLUDE REGEX "/test_editor[a-z_]*\\.py$")
endif()
foreach(script ${scripts})
    get_filename_component(name ${script} NAME_WE)
    add_test(NAME ${name} COMMAND ${WHENFOLK_PYTHON} -m unittest --verbose ${name}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES LABELS e2e ENVIRONMENT "${environment}" COST 100 TIMEOUT 600)
    if(name MATCHES "^test_editor")
        set_property(TEST ${name} APPEND PROPERTY LABELS editor)
    endif()
endforeach()
set_property(TEST test_server test_addresses test_deploy test_upnp test_upnp_troubles test_ctl test_backups test_waiting
             APPEND PROPERTY LABELS hosting)
set_property(TEST test_soak test_crashes test_flood test_upnp_troubles test_waiting APPEND PROPERTY LABELS long)
set_property(TEST test_starter APPEND PROPERTY LABELS long)
if(WHENFOLK_EDITOR)
    set_property(TEST test_editor_files APPEND PROPERTY LABELS long)
endif()
set_tests_properties(test_crashes test_flood PROPERTIES TIMEOUT 1800 RUN_SERIAL ON)
set_property(TEST test_puzzle_bots test_dewdrops_screen APPEND PROPERTY LABELS puzzle)
set_property(TEST test_battle APPEND PROPERTY LABELS battle)
set_property(TEST test_field APPEND PROPERTY LABELS field)
set_property(TEST test_starting test_menus test_controls APPEND PROPERTY LABELS menu)

# These two start dozens of servers, so every run has only their main cases.
set_property(TEST test_ctl test_backups APPEND PROPERTY LABELS long)
add_test(NAME test_ctl_and_backups_briefly COMMAND ${WHENFOLK_PYTHON} -m unittest --verbose test_ctl test_backups
         -k a_ban_renews -k hears_the_host -k under_load -k a_bad_file -k each_stop -k campaign_was_damaged
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(test_ctl_and_backups_briefly PROPERTIES LABELS "e2e;hosting" ENVIRONMENT "${environment}" COST 100 TIMEOUT 600)
