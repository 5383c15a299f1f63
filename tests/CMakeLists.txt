find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

add_library(twenty48_test_support STATIC
    support/boards.cpp support/boards.h
    support/files.cpp support/files.h
    support/player.cpp support/player.h
    support/program.cpp support/program.h
)
target_link_libraries(twenty48_test_support PUBLIC twenty48_session Qt6::Test)
target_compile_definitions(twenty48_test_support PRIVATE
    "SAMPLE_DIR=\"${CMAKE_CURRENT_SOURCE_DIR}/data\""
)

add_custom_target(non_ui_tests)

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
        if(NOT label STREQUAL "ui")
            add_dependencies(non_ui_tests tst_${name})
        endif()
        add_test(NAME ${label}/${name} COMMAND tst_${name})
        set_tests_properties(${label}/${name} PROPERTIES
            LABELS ${label}
            TIMEOUT 600
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_QUICK_BACKEND=software;LC_ALL=C.UTF-8;LANGUAGE="
        )
    endforeach()
endfunction()

twenty48_add_tests(core NAMES game position slide spawn)
twenty48_add_tests(app NAMES session settings)
twenty48_add_tests(cli NAMES slide_command usage RUNS twenty48-cli)

if(TWENTY48_GUI)
    add_library(twenty48_ui_support STATIC support/open_game.cpp support/open_game.h)
    target_link_libraries(twenty48_ui_support PUBLIC twenty48_test_support twenty48_gui)

    twenty48_add_tests(app NAMES game_model LINK twenty48_models)
    twenty48_add_tests(ui NAMES launch RUNS twenty48)
    twenty48_add_tests(ui
        NAMES board endings keys language layout settings_page swipes whole_game
        LINK twenty48_ui_support
    )
endif()
