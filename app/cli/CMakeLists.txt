twenty48_list_sources(sources .)
add_executable(twenty48-cli ${sources})
target_link_libraries(twenty48-cli PRIVATE twenty48_app)
