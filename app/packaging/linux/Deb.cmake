# The settings of `cpack -G DEB`.

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "${TWENTY48_MAINTAINER}")
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Slide the tiles and join them to make 2048, in English or Chinese.
Every move is saved as it is made, and can be undone."
)
# Whatever the builder's umask is.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE
)

if(TWENTY48_GUI)
    # Loaded at run time, so no scan of the programs finds them. Debian's QML packages do not
    # depend on the modules that they import.
    set(depends
        qtquick qtquick-layouts qtquick-templates
        # Imported by Qt's own modules.
        qtqml qtqml-models qtqml-workerscript qtquick-window
    )
    list(TRANSFORM depends PREPEND qml6-module-)
    list(APPEND depends qt6-qpa-plugins fonts-noto-cjk)
    list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
        "qt6-wayland, qt6-gtk-platformtheme | qt6-xdgdesktopportal-platformtheme"
    )
    if(has_sound)
        string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", qml6-module-qtmultimedia")
    endif()
endif()

set(CPACK_PROJECT_CONFIG_FILE "${CMAKE_CURRENT_LIST_DIR}/DebLibraries.cmake")
list(TRANSFORM programs PREPEND "${PROJECT_BINARY_DIR}/bin/" OUTPUT_VARIABLE CPACK_TWENTY48_PROGRAMS)
set(CPACK_TWENTY48_TRIPLET "${CMAKE_LIBRARY_ARCHITECTURE}")
