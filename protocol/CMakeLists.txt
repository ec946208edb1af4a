whenfolk_library(wf_codec FOLDERS codec LINKS wf_base PkgConfig::MSGPACK)
whenfolk_library(wf_link FOLDERS link LINKS wf_codec PkgConfig::SODIUM)
whenfolk_library(wf_game FOLDERS game LINKS wf_codec PkgConfig::SODIUM)
whenfolk_library(wf_transport FOLDERS transport LINKS wf_link)

# Apart, so that the server links no SDL.
if(WHENFOLK_CLIENT)
    whenfolk_library(wf_transport_sdl FOLDERS transport/sdl LINKS wf_transport PkgConfig::SDL_NET)
endif()
