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
    game/archive.cpp game/archive.h
    game/daily.cpp game/daily.h
    game/daily_results.cpp game/daily_results.h
    game/game.cpp game/game.h
    game/records.cpp game/records.h
    game/statistics.cpp game/statistics.h
    game/summary.h
)
target_link_libraries(twenty48_game PUBLIC twenty48_rules)

add_library(twenty48_notation STATIC
    notation/checksum.cpp notation/checksum.h
    notation/fields.cpp notation/fields.h
    notation/journal.cpp notation/journal.h
    notation/journal_lines.cpp notation/journal_lines.h
    notation/names.h
    notation/position.cpp notation/position.h
    notation/summary_lines.cpp notation/summary_lines.h
    notation/text.h
    notation/verse_replay.cpp notation/verse_replay.h
)
target_link_libraries(twenty48_notation PUBLIC twenty48_game)

find_package(Threads REQUIRED)
add_library(twenty48_coach STATIC
    coach/advice.h
    coach/bench.cpp coach/bench.h
    coach/byte_board.h
    coach/coach.cpp coach/coach.h
    coach/features.h
    coach/layout.h
    coach/learner.h
    coach/lessons.h
    coach/level.h
    coach/network.cpp coach/network.h
    coach/network_file.cpp coach/network_file.h
    coach/network_judge.h
    coach/nibble_board.cpp coach/nibble_board.h
    coach/rule_of_thumb.cpp coach/rule_of_thumb.h
    coach/seal.cpp coach/seal.h
    coach/search.h
    coach/self_play.cpp coach/self_play.h
    coach/stake.h
    coach/trainer.cpp coach/trainer.h
    coach/worth.h
)
target_link_libraries(twenty48_coach PUBLIC twenty48_rules Threads::Threads)

add_library(twenty48_review STATIC
    review/move_review.cpp review/move_review.h
    review/review.cpp review/review.h
    review/review_run.cpp review/review_run.h
)
target_link_libraries(twenty48_review PUBLIC twenty48_coach twenty48_game)
