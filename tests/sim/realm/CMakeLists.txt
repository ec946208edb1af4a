whenfolk_tests(. hosting wf_sim)

add_test(NAME long_realm_storm_test COMMAND realm_storm_test 1000)
set_tests_properties(long_realm_storm_test PROPERTIES LABELS long TIMEOUT 7200)
