# A library, so that the tests open the very window that players get.
add_library(twenty48_gui STATIC
    fonts.cpp fonts.h
    game_window.cpp game_window.h
    handover.cpp handover.h
    platform.cpp platform.h
    qml_window.cpp qml_window.h
)
target_link_libraries(twenty48_gui PUBLIC
    twenty48_models twenty48_modelsplugin twenty48_qml twenty48_qmlplugin Qt6::Network
)

qt_add_executable(twenty48 WIN32 main.cpp)
target_link_libraries(twenty48 PRIVATE twenty48_gui)
qt_add_resources(twenty48 icon PREFIX / BASE ../packaging/icons FILES ../packaging/icons/twenty48-128.png)

# Here, because Qt finishes the target when this folder ends.
if(ANDROID)
    include("${PROJECT_SOURCE_DIR}/cmake/Android.cmake")
endif()
