add_executable(postgres_test postgres_test.c)
target_link_libraries(postgres_test PRIVATE PkgConfig::CMOCKA wf_store)
add_custom_target(realm-programs DEPENDS postgres_test whenfolk-server whenfolk-bot)

# These need PostgreSQL, Nomad and root, so they exist only for the configuration that `./run test realm` names.
file(GLOB scripts CONFIGURE_DEPENDS test_*.py)
foreach(script ${scripts})
    get_filename_component(name ${script} NAME_WE)
    string(REPLACE test_ realm_ title ${name})
    add_test(NAME ${title} CONFIGURATIONS realm WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/isolated env WHENFOLK_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
                     PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/e2e ASAN_OPTIONS=exitcode=99
                     UBSAN_OPTIONS=exitcode=99:print_stacktrace=1 ${WHENFOLK_PYTHON} -B -m unittest --verbose ${name})
    set_tests_properties(${title} PROPERTIES LABELS deployed TIMEOUT 600)
endforeach()
