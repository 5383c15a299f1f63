# What Linux needs beside the programs: man pages, and the files that a desktop reads.

set(generated "${PROJECT_BINARY_DIR}/packaging")

function(twenty48_install_man_page program)
    set(sources "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/man")
    # The parts that both pages share: game-options.roff fills GAME_OPTIONS, and so on.
    foreach(part IN ITEMS game-options common-options common-sections)
        string(MAKE_C_IDENTIFIER "${part}" variable)
        string(TOUPPER "${variable}" variable)
        file(READ "${sources}/${part}.roff" text)
        string(STRIP "${text}" ${variable})
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${sources}/${part}.roff")
    endforeach()

    set(page "${generated}/${program}.6")
    configure_file("${sources}/${program}.6.in" "${page}" @ONLY)
    file(ARCHIVE_CREATE OUTPUT "${page}.gz" PATHS "${page}" FORMAT raw COMPRESSION GZip)
    install(FILES "${page}.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
endfunction()

# Fills in a template, and installs it under the application id.
function(twenty48_install_template template folder suffix)
    set(file "${generated}/${TWENTY48_APP_ID}.${suffix}")
    configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${template}" "${file}" @ONLY)
    install(FILES "${file}" DESTINATION "${CMAKE_INSTALL_DATADIR}/${folder}")
endfunction()

install(FILES "${PROJECT_SOURCE_DIR}/LICENSE"
    DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/${CPACK_PACKAGE_NAME}" RENAME copyright
)
twenty48_install_man_page(twenty48-cli)

if(TWENTY48_GUI)
    twenty48_install_man_page(twenty48)

    set(TWENTY48_MIME_TYPE "application/x-twenty48-game")
    twenty48_install_template(twenty48.desktop.in applications desktop)
    twenty48_install_template(twenty48.metainfo.xml.in metainfo metainfo.xml)
    twenty48_install_template(twenty48.mime.xml.in mime/packages xml)

    set(icons "${PROJECT_SOURCE_DIR}/app/packaging/icons")
    set(theme "${CMAKE_INSTALL_DATADIR}/icons/hicolor")
    install(FILES "${icons}/twenty48.svg"
        DESTINATION "${theme}/scalable/apps" RENAME "${TWENTY48_APP_ID}.svg"
    )
    install(FILES "${icons}/twenty48-128.png"
        DESTINATION "${theme}/128x128/apps" RENAME "${TWENTY48_APP_ID}.png"
    )
endif()
