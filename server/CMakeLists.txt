whenfolk_library(wf_server_core FOLDERS adventure arena battle campaign core field menus party review rooms script stage
                 LINKS wf_link wf_game wf_motion wf_puzzle wf_rules PkgConfig::LUA)
whenfolk_library(wf_store FOLDERS store LINKS wf_os PkgConfig::SQLITE Threads::Threads)
whenfolk_library(wf_authoring FOLDERS authoring LINKS wf_server_core wf_os PkgConfig::CJSON)
whenfolk_library(wf_host FOLDERS backup host LINKS wf_authoring wf_store wf_transport wf_os PkgConfig::CJSON PkgConfig::UPNP)
whenfolk_program(whenfolk-server host/main.c wf_host)
