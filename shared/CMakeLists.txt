whenfolk_library(wf_base FOLDERS base LINKS PkgConfig::UTF8PROC)
whenfolk_library(wf_os FOLDERS os LINKS wf_base PkgConfig::SODIUM PkgConfig::INIH)
whenfolk_library(wf_map FOLDERS map LINKS wf_base PkgConfig::TILED PkgConfig::SODIUM m)
whenfolk_library(wf_motion FOLDERS motion LINKS wf_map)
