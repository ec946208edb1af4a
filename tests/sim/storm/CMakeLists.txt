whenfolk_tests(. sim wf_sim)

# seeds/hooks.c stands between these functions and their callers.
set(hooked action_begin crypto_aead_chacha20poly1305_ietf_encrypt party_create party_notify player_send tasks_take)
list(TRANSFORM hooked PREPEND LINKER:--wrap=)

file(GLOB sources CONFIGURE_DEPENDS seeds/*.c)
add_executable(storm ${sources})
target_link_libraries(storm PRIVATE wf_sim)
target_link_options(storm PRIVATE ${hooked})

add_test(NAME storm_test COMMAND storm)
add_test(NAME long_storm_test COMMAND storm --seed 1 --count 2000)
set_tests_properties(storm_test PROPERTIES LABELS sim TIMEOUT 300)
set_tests_properties(long_storm_test PROPERTIES LABELS long TIMEOUT 7200)
