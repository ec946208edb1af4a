# Other people's libraries, each as an imported target PkgConfig::NAME.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

pkg_check_modules(SODIUM REQUIRED IMPORTED_TARGET libsodium)
pkg_search_module(MSGPACK REQUIRED IMPORTED_TARGET msgpack-c msgpack) # renamed in 6.0
pkg_check_modules(TILED REQUIRED IMPORTED_TARGET libxml-2.0 zlib libzstd)
pkg_search_module(LUA REQUIRED IMPORTED_TARGET lua5.4 lua>=5.4) # Fedora has only the second name.
pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET sqlite3)
pkg_check_modules(INIH REQUIRED IMPORTED_TARGET inih)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson)
pkg_check_modules(UPNP REQUIRED IMPORTED_TARGET miniupnpc)

if(WHENFOLK_CLIENT)
    pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2 SDL2_image SDL2_mixer SDL2_ttf)
    pkg_check_modules(SDL_NET REQUIRED IMPORTED_TARGET SDL2_net)
    add_compile_definitions(SDL_DISABLE_IMMINTRIN_H) # Unused here, and most of the time that a file takes to compile.
endif()

if(WHENFOLK_EDITOR)
    pkg_check_modules(GLIB REQUIRED IMPORTED_TARGET gio-2.0)
    pkg_check_modules(GTK REQUIRED IMPORTED_TARGET gtk4>=4.6)
endif()
