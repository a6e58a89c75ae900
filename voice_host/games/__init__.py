"""One folder for each game. `voice_host.registry` lists them."""
