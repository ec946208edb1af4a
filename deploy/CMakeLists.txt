# What `cmake --install` adds to the programs and their assets.
install(FILES whenfolk-server.service DESTINATION lib/systemd/system)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/docs/hosting.md DESTINATION share/doc/whenfolk)
