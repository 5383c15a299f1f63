# What the window and the terminal share. Qt Core only.

add_library(twenty48_session STATIC
    application.cpp application.h
    archive_scan.cpp archive_scan.h
    calendar.h
    coach_thread.cpp coach_thread.h
    coaching.cpp coaching.h
    command_error.h
    command_line.cpp command_line.h
    data_folder.cpp data_folder.h
    disk.cpp disk.h
    game_file.cpp game_file.h
    game_request.cpp game_request.h
    game_store.cpp game_store.h
    hint_wording.cpp hint_wording.h
    networks.cpp networks.h
    play_clock.h
    profile.cpp profile.h
    review_wording.cpp review_wording.h
    reviewer.cpp reviewer.h
    saved_game.cpp saved_game.h
    session.cpp session.h
    settings.cpp settings.h
    strings.h
    translator.cpp translator.h
    wording.cpp wording.h
    writer_lock.cpp writer_lock.h
    $<TARGET_OBJECTS:twenty48_translations>
)
target_link_libraries(twenty48_session PUBLIC twenty48_notation twenty48_review Qt6::Core)

# Not compressed again, so that they are read in place and cost no memory until then.
set(networks "${PROJECT_SOURCE_DIR}/core/coach/networks")
file(GLOB network_files CONFIGURE_DEPENDS "${networks}/*.net")
qt_add_resources(twenty48_session networks
    PREFIX /networks
    BASE "${networks}"
    FILES ${network_files}
    OPTIONS --no-compress
)
set_source_files_properties(application.cpp PROPERTIES COMPILE_DEFINITIONS
    "TWENTY48_APP_ID=\"${TWENTY48_APP_ID}\";TWENTY48_VERSION=\"${PROJECT_VERSION}\""
)
