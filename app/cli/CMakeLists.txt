add_executable(twenty48-cli
    bench.cpp
    board_text.cpp board_text.h
    commands.h
    export.cpp
    game_on_disk.cpp game_on_disk.h
    hint.cpp
    key_decoder.cpp key_decoder.h
    long_run.cpp long_run.h
    main.cpp
    match.cpp match.h
    play.cpp
    review.cpp
    selfplay.cpp
    shared_options.cpp
    show.cpp
    slide.cpp
    stats.cpp
    terminal.h $<IF:$<BOOL:${WIN32}>,terminal_windows.cpp,terminal_posix.cpp>
    terminal_game.cpp terminal_game.h
    train.cpp
)
target_link_libraries(twenty48-cli PRIVATE twenty48_session)
