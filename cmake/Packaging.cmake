# What `cmake --install` and `cpack` make on a desktop.

include(GNUInstallDirs)

install(TARGETS twenty48-cli)
if(TWENTY48_GUI)
    install(TARGETS twenty48 BUNDLE DESTINATION .)
endif()
