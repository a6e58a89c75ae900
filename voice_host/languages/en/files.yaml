# Reading and writing users' files.
labels:
  file.at: "{path}: {what}"
  file.at_line: "{path}, line {line}: {what}"
  file.folder: this is a folder. Name a file inside it.
  file.device: this is a device or a pipe. Save its contents to a file and name that.
  file.missing: there is no such file. Check the name and the folder.
  file.denied: permission to read it was denied. Close it in other programs, or check its permissions.
  file.unreadable: it cannot be read ({cause}). Check the name and the disk.
  file.too_large: it is larger than the limit of {limit}. Use a smaller file.
  file.unknown_encoding: the encoding is not UTF-8, UTF-16, CP949 or Windows-1252. Save it as UTF-8 (in Excel, "CSV UTF-8").
  file.binary: it holds binary data, not text. Save it as plain text in UTF-8.
  file.zero_byte: there is a zero byte, which is binary data. Type the line again.
  file.pile_of_accents: a letter carries a pile of accents. Type it again.

  # YAML and JSON.
  file.too_many_values: it holds more than {most:,} values. Use a smaller file.
  file.list_too_long: a list holds more than {most:,} entries. Split the file.
  file.too_deep: it is nested more than {most} deep. Check the brackets.
  file.control_character: there is a control character ({character}). Delete it.
  file.bad_escape: an escape in it stands for no character. Type the character itself.
  file.alias: aliases (&name, *name) are not read. Write the value out, in quotes.
  file.tag: tags (!name) are not read. Remove it, or put the value in quotes.
  file.second_document: a second document begins. Remove the "---" above.
  file.runs_on: 'this runs on into the next line. Check the indentation, and write "name: value" or "- item".'
  file.name_missing: 'a name is missing before the colon. Write "name: value".'
  file.name_repeated: "{name} is already on line {line}. Keep one."
  file.tab: it is indented with a tab. Use spaces.
  file.backslash: a backslash stands in double quotes. Use single quotes, or / in a path.
  file.open_quote: a quote is opened and never closed. Close it.
  file.open_bracket: a bracket is not closed, or a comma is missing. Write [one, two].
  file.not_yaml: 'this does not fit the lines above. Check the indentation, write "name: value" with a space after the colon, and put quotes around a value that holds a colon or begins with a symbol.'
