# Reading and writing users' files.
labels:
  file.at: "{path}: {what}"
  file.at_line: "{path}, line {line}: {what}"
