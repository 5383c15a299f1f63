cmake_minimum_required(VERSION 3.22)
project(Twenty48 VERSION 0.1.0 DESCRIPTION "2048 for desktop and Android" LANGUAGES CXX)

set(TWENTY48_APP_ID "org.twenty48.game")
set(TWENTY48_MAINTAINER "Twenty48 developers")

option(TWENTY48_TESTS "Build the tests" ON)
option(TWENTY48_GUI "Build the window; without it only Qt Core is needed" ON)
option(TWENTY48_SOUND "Offer sounds, if Qt Multimedia is there" ON)

include(cmake/Compiler.cmake)
include(cmake/Sources.cmake)

add_subdirectory(core)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core LinguistTools)
set(CMAKE_AUTOMOC ON)
if(TWENTY48_GUI)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Network Qml Quick)
    include(cmake/QmlModule.cmake)
    # Nothing links to it: QML loads it when the player turns sound on.
    if(TWENTY48_SOUND)
        find_package(Qt6 6.4 QUIET OPTIONAL_COMPONENTS Multimedia)
    endif()
    if(TWENTY48_SOUND AND TARGET Qt6::Multimedia)
        set(has_sound TRUE)
    endif()
endif()

add_subdirectory(translations)
add_subdirectory(app)
if(TWENTY48_GUI)
    add_subdirectory(qml)
endif()

if(TWENTY48_TESTS AND NOT ANDROID)
    enable_testing()
    add_subdirectory(tests)
endif()

if(NOT ANDROID)
    include(cmake/Packaging.cmake)
endif()
