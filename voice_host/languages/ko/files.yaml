# Reading and writing users' files.
labels:
  file.at: "{path}: {what}"
  file.at_line: "{path}, {line}번째 줄: {what}"
