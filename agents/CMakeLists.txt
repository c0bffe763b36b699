arguarena_layer(arguarena_agents agents arguarena_games Threads::Threads)

# Loading OpenSSL's shared libraries would slow the start of every command, the solver's too.
set(OPENSSL_USE_STATIC_LIBS ON)
find_package(OpenSSL 3 REQUIRED)
target_link_libraries(arguarena_agents PRIVATE OpenSSL::SSL)
