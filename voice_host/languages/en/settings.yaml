# Mistakes in the settings file.
labels:
  settings.misspelled: there is no setting {key}. Did you mean {close}?
  settings.unknown: "there is no setting {key}. Choose from: {known}."
  settings.whole_file: the file
  settings.not_a_section: '{place} should hold lines of the form "name: value", indented under it.'
  settings.refused: "{place}: {why}. Change it."
  settings.twice: "{name} is given twice"
  settings.bad_value: "{key} cannot be {value}. {wanted}."

  # By the type of pydantic's error, without its _parsing or _type.
  settings.wanted.literal_error: It should be {expected}
  settings.wanted.bool: It should be true or false
  settings.wanted.int: It should be a valid integer
  settings.wanted.int_parsing_size: Unable to parse input string as an integer, exceeded maximum size
  settings.wanted.float: It should be a valid number
  settings.wanted.finite_number: It should be a finite number
  settings.wanted.greater_than_equal: It should be greater than or equal to {ge:g}
  settings.wanted.less_than_equal: It should be less than or equal to {le:g}
  settings.wanted.string: It should be one piece of text
  settings.wanted.string_too_long: String should have at most {max_length} characters
  settings.wanted.string_pattern_mismatch: String should match pattern '{pattern}'
  settings.wanted.path: Input is not a valid path for <class 'pathlib.Path'>
  settings.wanted.other: Change it
