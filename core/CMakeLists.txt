# Standard C++ only: no Qt, no files, no clock.

add_library(twenty48_rules STATIC
    rules/board.cpp rules/board.h
    rules/direction.h
    rules/random.h
    rules/rules.cpp rules/rules.h
    rules/slide.cpp rules/slide.h
    rules/spawn.cpp rules/spawn.h
    rules/tile.h
)

add_library(twenty48_game STATIC
    game/game.cpp game/game.h
)
target_link_libraries(twenty48_game PUBLIC twenty48_rules)

add_library(twenty48_notation STATIC
    notation/names.h
    notation/position.cpp notation/position.h
    notation/text.h
)
target_link_libraries(twenty48_notation PUBLIC twenty48_game)
