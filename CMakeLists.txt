cmake_minimum_required(VERSION 3.22)
project(Twenty48 VERSION 0.1.0 DESCRIPTION "2048 for desktop, Android and the web" LANGUAGES CXX)

set(TWENTY48_APP_ID "org.twenty48.game")
set(TWENTY48_MAINTAINER "Twenty48 developers")

option(TWENTY48_TESTS "Build the tests" ON)
option(TWENTY48_GUI "Build the window; without it only Qt Core is needed" ON)
option(TWENTY48_SOUND "Offer sounds, if Qt Multimedia is there or in a browser" ON)

if(NOT ANDROID AND NOT EMSCRIPTEN)
    set(is_desktop TRUE)
endif()

include(cmake/Compiler.cmake)
include(cmake/Sources.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core LinguistTools)
if(EMSCRIPTEN)
    # For core too, which does not link Qt.
    add_compile_options(-fwasm-exceptions -mbulk-memory -mnontrapping-fptoint)
    add_link_options(-fwasm-exceptions)
endif()

add_subdirectory(core)

set(CMAKE_AUTOMOC ON)
if(TWENTY48_GUI)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Qml Quick)
    include(cmake/QmlModule.cmake)
    include(cmake/Notices.cmake)
    # Nothing links to it: QML loads it when the player turns sound on.
    if(TWENTY48_SOUND AND NOT EMSCRIPTEN)
        find_package(Qt6 6.4 QUIET OPTIONAL_COMPONENTS Multimedia)
    endif()
    if(TWENTY48_SOUND AND (EMSCRIPTEN OR TARGET Qt6::Multimedia))
        set(has_sound TRUE)
    endif()
endif()

add_subdirectory(translations)
add_subdirectory(app)
if(TWENTY48_GUI)
    add_subdirectory(qml)
endif()

if(is_desktop)
    if(TWENTY48_TESTS)
        enable_testing()
        add_subdirectory(tests)
    endif()
    include(cmake/Packaging.cmake)
endif()
