# Opening the recogniser, and what goes wrong with it.
labels:
  hearing.no_such_engine: "There is no engine called {name!r}. Use {names}."
  hearing.second_best: "Listening with {engine}, which hears less well. {why}"
  hearing.one_model: "Listening with {name} alone. {why}"
  hearing.not_vosk: "Vosk cannot load a model from {folder!r}. Give the folder that holds `am` and `conf`."
  hearing.vosk_language: "The Vosk model in {folder!r} is for another language. Choose its own folder."
  hearing.not_started: "The recogniser did not start ({cause}). {cure}"
  hearing.keeps_failing: "The recogniser keeps failing ({cause}). {cure}"
  hearing.stopped: "Listening has stopped ({cause}). Quit, and run `{program} doctor`."
  hearing.only_quickly: "Guesses and stories will be checked at dawn. {trouble}"
  hearing.check_vosk_folder: "Check that {folder!r} holds a whole Vosk model, or run `{program} doctor`."
  hearing.try_light: "Run `{program} doctor`, or try `light: true` in the settings."
  hearing.library_error: "{text}"
  # Causes, which stand in brackets.
  process.crashed: it crashed
  process.hung: it hung
  process.keeps_failing: it keeps failing at this
  process.closed: it is closed
