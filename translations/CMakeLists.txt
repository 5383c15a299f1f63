# Compiles the catalogues into both programs. scripts/translations updates the .ts files.

set(catalogues "")
file(GLOB sources CONFIGURE_DEPENDS *.ts)
foreach(source IN LISTS sources)
    get_filename_component(name "${source}" NAME_WE)
    set(catalogue "${CMAKE_CURRENT_BINARY_DIR}/${name}.qm")
    add_custom_command(OUTPUT "${catalogue}"
        COMMAND Qt6::lrelease -silent "${source}" -qm "${catalogue}"
        DEPENDS "${source}"
        VERBATIM
    )
    list(APPEND catalogues "${catalogue}")
endforeach()

add_library(twenty48_translations OBJECT)
target_link_libraries(twenty48_translations PRIVATE Qt6::Core)
qt_add_resources(twenty48_translations translations
    PREFIX /translations
    BASE "${CMAKE_CURRENT_BINARY_DIR}"
    FILES ${catalogues}
)
