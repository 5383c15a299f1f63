# The C++ types that QML sees, and what they need of the platform.
set(folders models input items platform)
twenty48_list_sources(sources ${folders})
twenty48_add_qml_module(twenty48_models Twenty48.Models DEPENDENCIES QtQuick SOURCES ${sources})
target_link_libraries(twenty48_models PUBLIC twenty48_app Qt6::Quick Qt6::Network)
target_compile_definitions(twenty48_models PUBLIC
    TWENTY48_HAS_SOUND=$<IF:$<BOOL:${has_sound}>,true,false>
)
# Qt's generated registration code includes the headers by their bare names.
target_include_directories(twenty48_models PRIVATE ${folders})

# A library, so that the tests open the very window that players get.
add_library(twenty48_gui STATIC game_window.cpp game_window.h qml_window.cpp qml_window.h)
target_link_libraries(twenty48_gui PUBLIC
    twenty48_models twenty48_modelsplugin twenty48_qml twenty48_qmlplugin
)

qt_add_executable(twenty48 WIN32 main.cpp)
target_link_libraries(twenty48 PRIVATE twenty48_gui)
qt_add_resources(twenty48 icon PREFIX / BASE ../packaging/icons FILES ../packaging/icons/twenty48-128.png)

# Here, because Qt finishes the target when this folder ends.
if(ANDROID)
    include("${PROJECT_SOURCE_DIR}/cmake/Android.cmake")
endif()
