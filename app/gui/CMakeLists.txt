# The C++ types that QML sees, and what they need of the platform.
file(GLOB folders CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *)
list(FILTER folders EXCLUDE REGEX "\\.|^web$")
twenty48_list_sources(sources ${folders})
list(APPEND sources services.h)
twenty48_add_qml_module(twenty48_models Twenty48.Models DEPENDENCIES QtQuick SOURCES ${sources})
target_link_libraries(twenty48_models PUBLIC twenty48_app Qt6::Quick)
if(NOT EMSCRIPTEN)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Network)
    target_link_libraries(twenty48_models PUBLIC Qt6::Network)
endif()
qt_add_resources(twenty48_models notices PREFIX / BASE "${PROJECT_BINARY_DIR}" FILES "${notices}")
target_compile_definitions(twenty48_models PUBLIC
    TWENTY48_HAS_SOUND=$<IF:$<BOOL:${has_sound}>,true,false>
)
# Qt's generated registration code includes the headers by their bare names.
target_include_directories(twenty48_models PRIVATE . ${folders})

# A library, so that the tests open the very window that players get.
add_library(twenty48_gui STATIC
    game_window.cpp game_window.h qml_window.cpp qml_window.h window_type.cpp window_type.h
)
target_link_libraries(twenty48_gui PUBLIC
    twenty48_models twenty48_modelsplugin twenty48_qml twenty48_qmlplugin
)

# Each platform's file is included here, because Qt finishes the target when this folder ends.
if(EMSCRIPTEN)
    include("${PROJECT_SOURCE_DIR}/cmake/Web.cmake")
else()
    qt_add_executable(twenty48 WIN32 MACOSX_BUNDLE main.cpp)
    qt_add_resources(twenty48 icon PREFIX / BASE ../packaging/icons FILES ../packaging/icons/twenty48-128.png)
endif()
target_link_libraries(twenty48 PRIVATE twenty48_gui)
if(ANDROID)
    include("${PROJECT_SOURCE_DIR}/cmake/Android.cmake")
elseif(WIN32)
    target_sources(twenty48 PRIVATE ../packaging/icons/twenty48.rc)
elseif(APPLE)
    target_sources(twenty48 PRIVATE ../packaging/icons/twenty48.icns "${notices}")
    set_source_files_properties(../packaging/icons/twenty48.icns "${notices}"
        PROPERTIES MACOSX_PACKAGE_LOCATION Resources
    )
    set_target_properties(twenty48 PROPERTIES
        MACOSX_BUNDLE_BUNDLE_NAME "${PROJECT_NAME}"
        MACOSX_BUNDLE_BUNDLE_VERSION "${PROJECT_VERSION}"
        MACOSX_BUNDLE_GUI_IDENTIFIER "${TWENTY48_APP_ID}"
        MACOSX_BUNDLE_ICON_FILE twenty48.icns
        MACOSX_BUNDLE_SHORT_VERSION_STRING "${PROJECT_VERSION}"
    )
endif()
