# The C++ types that QML sees.

twenty48_add_qml_module(twenty48_models Twenty48.Models
    DEPENDENCIES QtQuick
    SOURCES
        board_keys.cpp board_keys.h
        board_model.cpp board_model.h
        coach_model.cpp coach_model.h
        daily_model.cpp daily_model.h
        device.cpp device.h
        direction.h
        equal_row.cpp equal_row.h
        exchange.cpp exchange.h
        game_model.cpp game_model.h
        hint_model.cpp hint_model.h
        history_model.cpp history_model.h
        key_place.cpp key_place.h
        narrator.cpp narrator.h
        notices.cpp notices.h
        path_item.cpp path_item.h
        practice_model.cpp practice_model.h
        prospects_plot.cpp prospects_plot.h
        replay_model.cpp replay_model.h
        review_model.cpp review_model.h
        settings_model.cpp settings_model.h
        statistics_model.cpp statistics_model.h
        stroke.cpp stroke.h
        swipe_area.cpp swipe_area.h
        voice.cpp voice.h
)
if(ANDROID)
    target_sources(twenty48_models PRIVATE native.h native_android.cpp)
else()
    target_sources(twenty48_models PRIVATE native.h native_desktop.cpp)
endif()
target_link_libraries(twenty48_models PUBLIC twenty48_session Qt6::Quick)
# Qt's generated registration code includes the headers by their bare names.
target_include_directories(twenty48_models PRIVATE .)
