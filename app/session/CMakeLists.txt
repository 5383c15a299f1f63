# What the window and the terminal share. Qt Core only.

add_library(twenty48_session STATIC
    application.cpp application.h
    command_error.h
    command_line.cpp command_line.h
    game_request.cpp game_request.h
    profile.cpp profile.h
    session.cpp session.h
    settings.cpp settings.h
    strings.h
    translator.cpp translator.h
    wording.cpp wording.h
    $<TARGET_OBJECTS:twenty48_translations>
)
target_link_libraries(twenty48_session PUBLIC twenty48_notation Qt6::Core)
set_source_files_properties(application.cpp PROPERTIES COMPILE_DEFINITIONS
    "TWENTY48_APP_ID=\"${TWENTY48_APP_ID}\";TWENTY48_VERSION=\"${PROJECT_VERSION}\""
)
