add_executable(twenty48-cli
    commands.h
    main.cpp
    slide.cpp
)
target_link_libraries(twenty48-cli PRIVATE twenty48_session)
