# The Android package. docs/android.md has the build steps.

# Qt reads these properties at the end of the folder that made the target, and ignores later ones.
get_target_property(target_folder twenty48 SOURCE_DIR)
if(NOT target_folder STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    message(FATAL_ERROR "Include Android.cmake from ${target_folder}/CMakeLists.txt.")
endif()
if(Qt6_VERSION VERSION_LESS 6.10.3)
    message(FATAL_ERROR "The Android build needs Qt 6.10.3 or later, not ${Qt6_VERSION}.")
endif()

set(TWENTY48_PYTHON python3 CACHE STRING "A Python that has fontTools")

# Copies the package's files into a folder, with a Gradle script to go with them. That is Qt's own
# with our additions, and without one line, which would drop the Chinese label.
function(twenty48_stage_android_package folder)
    set(source "${PROJECT_SOURCE_DIR}/app/packaging/android")
    set(template "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_DATA}/src/android/templates/build.gradle")
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${source}/*")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files} "${template}")

    file(REMOVE_RECURSE "${folder}")
    file(COPY "${source}/" DESTINATION "${folder}")
    file(COPY "${notices}" DESTINATION "${folder}/assets")
    file(READ "${template}" script)
    string(REGEX REPLACE "\n[^\n]*(resConfig|resourceConfigurations|localeFilters)[^\n]*" ""
        script "${script}")
    file(READ "${source}/additions.gradle" additions)
    file(WRITE "${folder}/build.gradle" "${script}\n${additions}")

    # Qt reads only /system/fonts, and a phone may keep its Chinese elsewhere.
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
        "${PROJECT_SOURCE_DIR}/translations/twenty48_zh_CN.ts"
    )
    execute_process(COMMAND_ERROR_IS_FATAL ANY
        COMMAND "${TWENTY48_PYTHON}" "${PROJECT_SOURCE_DIR}/scripts/lib/fonts.py" "${folder}/assets/fonts"
    )
endfunction()

set(package_folder "${CMAKE_CURRENT_BINARY_DIR}/android-package")
twenty48_stage_android_package("${package_folder}")

math(EXPR version_code
    "${PROJECT_VERSION_MAJOR} * 10000 + ${PROJECT_VERSION_MINOR} * 100 + ${PROJECT_VERSION_PATCH}")

# androiddeployqt packs the Qt modules that the files under one folder import. This one lacks the
# desktop's file dialog.
set(qml_folder "${CMAKE_CURRENT_BINARY_DIR}/android-qml")
file(REMOVE_RECURSE "${qml_folder}")
file(COPY "${PROJECT_SOURCE_DIR}/qml/" DESTINATION "${qml_folder}" PATTERN SystemFileDialog.qml EXCLUDE)

# For the results of the system's picker, for intents, and for a change of language.
find_package(Qt6 REQUIRED COMPONENTS CorePrivate)
target_link_libraries(twenty48_app PRIVATE Qt6::CorePrivate)
target_link_libraries(twenty48_models PRIVATE Qt6::CorePrivate)

qt_policy(SET QTP0002 NEW)
set_target_properties(twenty48 PROPERTIES
    QT_ANDROID_PACKAGE_NAME "${TWENTY48_APP_ID}"
    QT_ANDROID_PACKAGE_SOURCE_DIR "${package_folder}"
    QT_ANDROID_VERSION_CODE "${version_code}"
    QT_ANDROID_VERSION_NAME "${PROJECT_VERSION}"
    QT_ANDROID_MIN_SDK_VERSION 28
    QT_ANDROID_TARGET_SDK_VERSION 36
    QT_ANDROID_COMPILE_SDK_VERSION 36
    QT_QML_ROOT_PATH "${qml_folder}"
)

# NDK 27 aligns to 4 KB unless told, and a phone with 16 KB pages cannot load that.
target_link_options(twenty48 PRIVATE "LINKER:-z,max-page-size=16384")
