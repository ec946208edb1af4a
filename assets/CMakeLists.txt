# Programs look for their assets in ../share/whenfolk. A build tree gets links there, so an edited map needs no rebuild.
set(share ${PROJECT_BINARY_DIR}/share/whenfolk)
file(MAKE_DIRECTORY ${share}/fonts)
foreach(folder adventure ui)
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${share}/${folder} SYMBOLIC)
endforeach()

foreach(font mplus_h12b-euro.pcf.gz mplus_h10b-euro.pcf.gz unifont.otf)
    find_file(FONT_${font} ${font} REQUIRED PATHS /usr/share/fonts PATH_SUFFIXES X11/misc opentype/unifont)
    file(CREATE_LINK ${FONT_${font}} ${share}/fonts/${font} SYMBOLIC)
endforeach()
