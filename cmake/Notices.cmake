# Writes the notices that the About page shows and the packages carry, and names the file in
# `notices`. A package that contains Qt must also contain its licences.

set(TWENTY48_LICENCE_DIR /usr/share/common-licenses CACHE PATH
    "A folder with the GNU licences, as the files GPL-3 and LGPL-3")
set(TWENTY48_FONT_LICENCE /usr/share/doc/fonts-noto-cjk/copyright CACHE FILEPATH
    "The licence of Noto Sans CJK, for the packages that carry a part of it")

function(twenty48_write_notices result)
    set(sources "${PROJECT_SOURCE_DIR}/app/packaging/notices")
    set(parts "${PROJECT_SOURCE_DIR}/LICENSE" "${sources}/qt.txt")
    if(EMSCRIPTEN)
        list(APPEND parts "${sources}/web.txt")
    elseif(ANDROID OR APPLE)
        list(APPEND parts "${sources}/ffmpeg.txt")
    endif()
    if(EMSCRIPTEN OR ANDROID)
        list(APPEND parts "${sources}/fonts.txt" "${TWENTY48_FONT_LICENCE}")
    endif()
    if(EMSCRIPTEN OR ANDROID OR WIN32 OR APPLE)
        if(EXISTS "${TWENTY48_LICENCE_DIR}/LGPL-3")
            list(APPEND parts "${TWENTY48_LICENCE_DIR}/LGPL-3" "${TWENTY48_LICENCE_DIR}/GPL-3")
        else()
            message(WARNING "Set TWENTY48_LICENCE_DIR before you give this build to anyone: "
                            "it has none of Qt's licences.")
        endif()
    endif()

    set(text "Twenty48 ${PROJECT_VERSION}\n")
    if(TWENTY48_SOURCE_URL)
        string(APPEND text "\nIts source is at ${TWENTY48_SOURCE_URL}\n")
    endif()
    foreach(part IN LISTS parts)
        file(READ "${part}" content)
        string(APPEND text "\n${content}")
    endforeach()
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${parts})
    file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/NOTICES.txt" CONTENT "${text}" @ONLY)
    set(${result} "${PROJECT_BINARY_DIR}/NOTICES.txt" PARENT_SCOPE)
endfunction()

set(TWENTY48_SOURCE_URL "$ENV{TWENTY48_SOURCE_URL}" CACHE STRING "Where this build's source is published")
twenty48_write_notices(notices)
