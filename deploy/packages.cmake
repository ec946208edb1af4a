# CPack's settings: a .deb file for each component, and one tarball of them all.
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
if(NOT WHENFOLK_CLIENT)
    set(variant -server)
endif()
string(TOLOWER whenfolk${variant}-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}
       CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "16-bit style role-playing game for up to four friends")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The Whenfolk authors")
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_DEBIAN_WHENFOLK-SERVER_PACKAGE_NAME whenfolk-server)
set(CPACK_DEBIAN_WHENFOLK-SERVER_DESCRIPTION "The server, its adventure, and the bots that test it. It needs no display.
Its service is installed, but stays off until you enable it.")
set(CPACK_DEBIAN_WHENFOLK-SERVER_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/debian/postinst
    ${CMAKE_CURRENT_SOURCE_DIR}/debian/prerm ${CMAKE_CURRENT_SOURCE_DIR}/debian/postrm)

# The game starts a server for its own campaigns, and the editor checks and plays with both.
set(CPACK_DEBIAN_WHENFOLK_PACKAGE_NAME whenfolk)
set(CPACK_DEBIAN_WHENFOLK_DESCRIPTION "The game itself. Play alone, invite friends into your game, or join theirs
by its whenfolk:// invite.")
set(CPACK_DEBIAN_WHENFOLK_PACKAGE_DEPENDS "whenfolk-server (= ${PROJECT_VERSION})")

set(CPACK_DEBIAN_WHENFOLK-EDIT_PACKAGE_NAME whenfolk-edit)
set(CPACK_DEBIAN_WHENFOLK-EDIT_DESCRIPTION "The level editor, for making adventures of your own. Its maps are in the TMX
format of Tiled.")
set(CPACK_DEBIAN_WHENFOLK-EDIT_PACKAGE_DEPENDS "whenfolk (= ${PROJECT_VERSION})")

get_cmake_property(CPACK_COMPONENTS_ALL COMPONENTS) # Or a lone component would take the name of the project.
include(CPack)
