"""How `languages.names` tells names from talk, in each language."""
