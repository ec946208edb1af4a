whenfolk_library(wf_playthrough FOLDERS playthrough LINKS wf_sim)
whenfolk_tests(. sim wf_playthrough)
set_tests_properties(long_story_test curve_test PROPERTIES LABELS long TIMEOUT 7200)
