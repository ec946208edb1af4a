add_custom_target(fuzzers)

# whenfolk_fuzzer(NAME target...): NAME_fuzz.c. The fuzz preset links it with libFuzzer; every other preset makes it a
# test that replays its seeds and its past findings.
function(whenfolk_fuzzer name)
    if(NOT EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${name}_fuzz.c) # SCAFFOLD
        return() # SCAFFOLD
    endif() # SCAFFOLD
    add_executable(${name}_fuzz ${name}_fuzz.c driver.c)
    target_link_libraries(${name}_fuzz PRIVATE wf_test_support ${ARGN})
    add_dependencies(fuzzers ${name}_fuzz)
    if(WHENFOLK_FUZZ)
        target_compile_definitions(${name}_fuzz PRIVATE WHENFOLK_FUZZ)
        target_link_options(${name}_fuzz PRIVATE -fsanitize=fuzzer)
    else()
        file(GLOB findings CONFIGURE_DEPENDS findings/${name}/*)
        add_test(NAME ${name}_fuzz COMMAND ${name}_fuzz ${findings})
        set_tests_properties(${name}_fuzz PROPERTIES LABELS fuzz)
    endif()
endfunction()

whenfolk_fuzzer(datagram wf_link)
whenfolk_fuzzer(stream wf_link)
whenfolk_fuzzer(invite wf_link)
whenfolk_fuzzer(client_messages wf_sim)
whenfolk_fuzzer(server_messages wf_sim)
whenfolk_fuzzer(save wf_sim)
whenfolk_fuzzer(map wf_map)
whenfolk_fuzzer(catalog wf_locale)
whenfolk_fuzzer(admin wf_host)
whenfolk_fuzzer(preferences wf_app)
