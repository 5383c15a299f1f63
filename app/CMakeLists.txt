# What the window and the terminal share. Qt Core only.
twenty48_list_sources(sources base storage settings messages session coaching options)
add_library(twenty48_app STATIC ${sources} $<TARGET_OBJECTS:twenty48_translations>)
target_link_libraries(twenty48_app PUBLIC twenty48_learning twenty48_service Qt6::Core)
target_compile_definitions(twenty48_app PRIVATE
    "TWENTY48_APP_ID=\"${TWENTY48_APP_ID}\"" "TWENTY48_VERSION=\"${PROJECT_VERSION}\""
)

# Not compressed again, so that they are read in place and cost no memory until then. The web app
# downloads them after launch instead.
if(NOT EMSCRIPTEN)
    set(networks "${PROJECT_SOURCE_DIR}/core/coach/networks")
    file(GLOB network_files CONFIGURE_DEPENDS "${networks}/*.net")
    qt_add_resources(twenty48_app networks
        PREFIX /networks
        BASE "${networks}"
        FILES ${network_files}
        OPTIONS --no-compress
    )
endif()

if(is_desktop)
    add_subdirectory(cli)
endif()
if(TWENTY48_GUI)
    # For the properties of Settings, which QML reads.
    qt_extract_metatypes(twenty48_app)
    add_subdirectory(gui)
endif()
