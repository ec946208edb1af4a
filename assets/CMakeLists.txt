# Programs look for their assets in ../share/whenfolk. A build tree gets links there, so an edited map needs no rebuild.
set(share ${PROJECT_BINARY_DIR}/share/whenfolk)

function(whenfolk_asset_folder folder package)
    file(MAKE_DIRECTORY ${share})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${share}/${folder} SYMBOLIC)
    install(DIRECTORY ${folder} DESTINATION share/whenfolk COMPONENT ${package})
endfunction()

whenfolk_asset_folder(adventure whenfolk-server)
whenfolk_asset_folder(starter whenfolk-server)
if(NOT WHENFOLK_CLIENT)
    return()
endif()
whenfolk_asset_folder(ui whenfolk)

file(MAKE_DIRECTORY ${share}/fonts)
foreach(font mplus_h12b-euro.pcf.gz mplus_h12r-euro.pcf.gz mplus_h10b-euro.pcf.gz unifont.otf)
    find_file(FONT_${font} ${font} REQUIRED PATHS /usr/share/fonts PATH_SUFFIXES X11/misc opentype/unifont)
    file(REAL_PATH ${FONT_${font}} found)
    file(CREATE_LINK ${found} ${share}/fonts/${font} SYMBOLIC)
    install(FILES ${found} DESTINATION share/whenfolk/fonts RENAME ${font} COMPONENT whenfolk)
endforeach()

# An installation has copies of the fonts, so their licences go with them. Unifont's refers to the GPL's text.
function(whenfolk_font_licence name)
    find_file(LICENCE_${name} NAMES ${ARGN} PATHS /usr/share NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
    if(LICENCE_${name})
        install(FILES ${LICENCE_${name}} DESTINATION share/whenfolk/fonts RENAME ${name}.txt COMPONENT whenfolk)
    else()
        install(CODE "message(WARNING \"Before you pass the fonts on, set LICENCE_${name} to that licence's file.\")"
                COMPONENT whenfolk)
    endif()
endfunction()

whenfolk_font_licence(mplus-copyright doc/xfonts-mplus/copyright)
whenfolk_font_licence(unifont-copyright doc/fonts-unifont/copyright)
whenfolk_font_licence(GPL-2 common-licenses/GPL-2)
