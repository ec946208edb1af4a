whenfolk_library(wf_client_core FOLDERS core puzzle LINKS wf_link wf_game wf_motion wf_rules wf_puzzle)
whenfolk_library(wf_cache FOLDERS cache LINKS wf_client_core wf_os Threads::Threads)
whenfolk_library(wf_locale FOLDERS locale LINKS wf_base)
whenfolk_library(wf_bot FOLDERS bot LINKS wf_client_core)
whenfolk_library(wf_swarm FOLDERS bot/swarm LINKS wf_bot wf_cache wf_locale wf_transport wf_os PkgConfig::CJSON)
whenfolk_program(whenfolk-bot bot/swarm/main.c wf_swarm)

if(NOT WHENFOLK_CLIENT)
    return()
endif()

whenfolk_library(wf_render FOLDERS render LINKS wf_locale wf_map wf_os PkgConfig::SDL)
whenfolk_library(wf_app FOLDERS app audio dewdrops input menu ui
                 LINKS wf_cache wf_locale wf_render wf_transport_sdl wf_os)
whenfolk_program(whenfolk app/main.c wf_app)

if(WHENFOLK_EDITOR)
    add_subdirectory(editor)
endif()
