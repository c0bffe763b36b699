arguarena_layer(arguarena_agents agents arguarena_games Threads::Threads)
