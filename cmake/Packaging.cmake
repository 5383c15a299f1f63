# What `cmake --install` and `cpack` make on a desktop.

include(GNUInstallDirs)

set(CPACK_PACKAGE_NAME twenty48)
set(CPACK_PACKAGE_VENDOR "${TWENTY48_MAINTAINER}")
set(CPACK_VERBATIM_VARIABLES ON)

set(programs twenty48-cli)
if(TWENTY48_GUI)
    list(APPEND programs twenty48)
endif()

if(APPLE AND TWENTY48_GUI)
    # Both programs go in the bundle, to share its copy of Qt.
    set_target_properties(${programs} PROPERTIES INSTALL_RPATH "@executable_path/../Frameworks")
    set(bundle_programs twenty48.app/Contents/MacOS)
    install(TARGETS ${programs} BUNDLE DESTINATION . RUNTIME DESTINATION ${bundle_programs})
else()
    # A Qt outside the system's folders must still be found after installing.
    set_target_properties(${programs} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    install(TARGETS ${programs})
endif()

# Copies Qt beside the installed programs.
function(twenty48_deploy_qt)
    if(Qt6_VERSION VERSION_LESS 6.7)
        message(WARNING "Installing will not copy Qt: that takes Qt 6.7 or later.")
        return()
    endif()
    # Lets the options below hold spaces.
    if(QT_KNOWN_POLICY_QTP0007)
        qt_policy(SET QTP0007 NEW)
    endif()
    # By itself Qt looks for imports only in the program's source folder, which has no QML.
    set(qml "${PROJECT_SOURCE_DIR}/qml")
    if(APPLE)
        # Apple silicon runs only signed code, and "-" signs without a certificate.
        set(options "-qmldir=${qml}" "-executable=${bundle_programs}/twenty48-cli" -codesign=-)
    else()
        # Sound effects play without a media back end.
        set(options "--qmldir=${qml}" --no-ffmpeg --skip-plugin-types=multimedia)
    endif()
    qt_generate_deploy_qml_app_script(TARGET twenty48 OUTPUT_SCRIPT script
        NO_UNSUPPORTED_PLATFORM_ERROR
        DEPLOY_TOOL_OPTIONS ${options}
    )
    install(SCRIPT "${script}")
endfunction()

if(WIN32 OR APPLE)
    if(TWENTY48_GUI)
        twenty48_deploy_qt()
        install(FILES "${notices}" DESTINATION .)
    endif()
    install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION . RENAME LICENSE.txt)
    if(APPLE)
        set(CPACK_GENERATOR DragNDrop)
    else()
        include(InstallRequiredSystemLibraries)
        set(CPACK_GENERATOR ZIP)
    endif()
else()
    include("${PROJECT_SOURCE_DIR}/app/packaging/linux/Install.cmake")
    include("${PROJECT_SOURCE_DIR}/app/packaging/linux/Deb.cmake")
endif()

include(CPack)
