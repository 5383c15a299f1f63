find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

add_library(twenty48_test_support STATIC
    support/boards.cpp support/boards.h
    support/files.cpp support/files.h
    support/local_time.cpp support/local_time.h
    support/open_session.h
    support/player.cpp support/player.h
    support/program.cpp support/program.h
    support/replays.cpp support/replays.h
)
target_link_libraries(twenty48_test_support PUBLIC twenty48_session Qt6::Test)
target_compile_definitions(twenty48_test_support PRIVATE
    "SAMPLE_DIR=\"${CMAKE_CURRENT_SOURCE_DIR}/data\""
)

if(UNIX)
    target_sources(twenty48_test_support PRIVATE support/pty.cpp support/pty.h)
endif()

add_custom_target(non_ui_tests)
set(test_environment QT_QPA_PLATFORM=offscreen QT_QUICK_BACKEND=software LC_ALL=C.UTF-8 LANGUAGE=)

# Builds tests/<label>/tst_<name>.cpp for each name. Tests need no display and no particular locale.
function(twenty48_add_tests label)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "NAMES;LINK;RUNS")
    foreach(name IN LISTS arg_NAMES)
        add_executable(tst_${name} ${label}/tst_${name}.cpp)
        target_link_libraries(tst_${name} PRIVATE twenty48_test_support ${arg_LINK})
        set_target_properties(tst_${name} PROPERTIES
            RUNTIME_OUTPUT_DIRECTORY "$<1:${CMAKE_CURRENT_BINARY_DIR}>"
        )
        if(arg_RUNS)
            add_dependencies(tst_${name} ${arg_RUNS})
        endif()
        if(label STREQUAL "ui")
            # They spend their time in Qt, and take longer to build optimised.
            target_compile_options(tst_${name} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
        else()
            add_dependencies(non_ui_tests tst_${name})
        endif()
        add_test(NAME ${label}/${name} COMMAND tst_${name})
        set_tests_properties(${label}/${name} PROPERTIES
            LABELS ${label}
            TIMEOUT 600
            ENVIRONMENT "${test_environment}"
        )
    endforeach()
endfunction()

# A program that a script runs rather than ctest.
function(twenty48_add_tool name source)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE twenty48_ui_support)
    set_target_properties(${name} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY "$<1:${CMAKE_CURRENT_BINARY_DIR}>"
    )
endfunction()

twenty48_add_tests(core
    NAMES coach game journal packed_boards position records review slide spawn training verse_replay
)
twenty48_add_tests(app NAMES coaching history retries_and_dailies saving session settings)
twenty48_add_tests(cli
    NAMES coach_commands game_commands review_command slide_command usage
    RUNS twenty48-cli
)
if(UNIX)
    twenty48_add_tests(cli NAMES terminal RUNS twenty48-cli)
endif()

if(TWENTY48_GUI)
    add_library(twenty48_ui_support STATIC
        support/colour.cpp support/colour.h
        support/hands.cpp support/hands.h
        support/open_game.cpp support/open_game.h
        support/scenes.cpp support/scenes.h
    )
    target_link_libraries(twenty48_ui_support PUBLIC twenty48_test_support twenty48_gui)

    twenty48_add_tests(app NAMES game_model LINK twenty48_models)
    twenty48_add_tests(ui NAMES launch RUNS twenty48)
    twenty48_add_tests(ui
        NAMES board clipping colours daily_page endings exchange focus hints_and_autoplay
              history_page keys language layout narration phone practice_page settings_page swipes
              whole_game
        LINK twenty48_ui_support
    )
    twenty48_add_tests(ui NAMES review_page LINK twenty48_ui_support RUNS twenty48-cli)
    # As on a phone's dense screen.
    add_test(NAME ui/swipes_at_3x COMMAND tst_swipes)
    set_tests_properties(ui/swipes_at_3x PROPERTIES
        LABELS ui
        ENVIRONMENT "${test_environment};QT_SCALE_FACTOR=3"
    )
    if(NOT WIN32 AND NOT APPLE)
        add_test(NAME ui/language_in_japan COMMAND tst_language chineseIsDrawnInSimplifiedForms)
        set_tests_properties(ui/language_in_japan PROPERTIES
            LABELS ui
            ENVIRONMENT "${test_environment};FC_LANG=ja;LANGUAGE=ja"
        )
    endif()

    twenty48_add_tool(screenshots tools/screenshots.cpp)
    target_compile_definitions(screenshots PRIVATE "TWENTY48_VERSION=\"${PROJECT_VERSION}\"")

    if(UNIX)
        twenty48_add_tests(ui NAMES kills LINK twenty48_ui_support RUNS twenty48 twenty48-cli)
        twenty48_add_tool(benchmark_saves benchmarks/saves.cpp)
        twenty48_add_tool(benchmark_coach benchmarks/coach.cpp)
        twenty48_add_tool(benchmark_grades benchmarks/grades.cpp)
    endif()
endif()

# Compiled here so that they are checked like all other code; scripts/checks/fuzz runs them.
add_library(fuzz_targets OBJECT
    fuzz/journal.cpp fuzz/network.cpp fuzz/position.cpp fuzz/summaries.cpp fuzz/verse_replay.cpp
)

# Likewise for scripts/checks/arm.
add_library(portable_programs OBJECT portable/pinned_game.cpp portable/signature.cpp)
