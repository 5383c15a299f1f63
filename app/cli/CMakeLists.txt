add_executable(twenty48-cli
    board_text.cpp board_text.h
    commands.h
    export.cpp
    game_on_disk.cpp game_on_disk.h
    key_decoder.cpp key_decoder.h
    main.cpp
    play.cpp
    show.cpp
    slide.cpp
    stats.cpp
    terminal.h $<IF:$<BOOL:${WIN32}>,terminal_windows.cpp,terminal_posix.cpp>
    terminal_game.cpp terminal_game.h
)
target_link_libraries(twenty48-cli PRIVATE twenty48_session)
