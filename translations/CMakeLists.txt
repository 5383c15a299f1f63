# Compiles the catalogues into both programs. scripts/translations updates the .ts files.

set(catalogues "")
foreach(language IN ITEMS en zh_CN)
    set(source "${CMAKE_CURRENT_SOURCE_DIR}/twenty48_${language}.ts")
    set(catalogue "${CMAKE_CURRENT_BINARY_DIR}/twenty48_${language}.qm")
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
