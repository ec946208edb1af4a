whenfolk_library(wf_editor_core FOLDERS document tools LINKS wf_render wf_motion PkgConfig::CJSON PkgConfig::GLIB)

whenfolk_library(wf_editor FOLDERS . forms LINKS wf_editor_core PkgConfig::GTK)
# The oldest GTK that is supported sets the API: nothing newer is used, and what newer ones deprecate is not warned of.
target_compile_definitions(wf_editor PUBLIC GDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_6
                                            GDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_6)
whenfolk_program(whenfolk-edit main.c wf_editor)
