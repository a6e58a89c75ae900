# Reading and checking word lists, and the `words` command.
labels:
  # The whole file.
  words.no_deck: "There is no deck in {language}. Choose from: {choices}."
  words.empty: it holds no words. Put one word on each line.
  words.too_many: it holds more than {most:,} words. Split it into shorter lists.
  words.too_many_lines: it has more than {most:,} lines. Remove the empty ones, or split the list.
  words.other_language: this deck's language is "{stated}", not "{wanted}". Use --lang {stated}, or another deck.
  words.markup: this is a web page or XML. Save it as plain text, CSV or xlsx.
  words.unread_kind: this is {kind}. Save it as plain text, CSV, or xlsx without a password.
  words.kind.old_office: an old Office file (xls, doc), or a workbook with a password
  words.kind.rtf: rich text (RTF)
  words.kind.pdf: a PDF

  # One word and its lists.
  words.no_word: this entry has no word. Add the word, or delete the entry.
  words.unsayable: "{word} has no letter to say. Write it as a word, or delete it."
  words.several_words: "{word} looks like several words. Give each its own line, and keep to one separator."
  words.several_lines: "{word} runs over several lines. Give each word a row of its own."
  words.too_long: "{word} is longer than {most} characters. Shorten or remove it."
  words.control_character: "{word} holds a control character. Type it again."
  words.garbled: the letters of {word} were lost or garbled by an earlier save. Type it again, and save as UTF-8 (in Excel, "CSV UTF-8").
  words.sheet_error: "{word} is a spreadsheet's error. Type the word in place of the formula."
  words.easy_unclear: '"easy" is {text}. Write yes or no, or leave it empty.'
  words.list_too_long: one of this word's lists has more than {most} entries. Shorten it.
  words.one_entry: "{text} is read as one entry. Put | between entries."
  words.merged: "{word} is already on line {line}; the two are merged."

  # Plain text and tables.
  words.too_many_columns: this row fills more than {most} columns. Put one word on each row.
  words.line_too_long: this line is far too long. Put one word on each line.
  words.stray_tabs: this line is split by tabs, unlike others. Keep to one separator.
  words.other_separator: "{text} is not split like the header. Keep to one separator."
  words.quote_stays_open: a quote stays open until line {line}. Close it at the end of the cell, and write a quote inside a cell as "".
  words.quote_not_closed: a quote is not closed where its cell ends. Close it at the end of the cell, and write a quote inside a cell as "".
  words.unknown_column: the column {name} is unknown. Did you mean "{meant}"?
  words.unused_column: the column {name} is not used.
  words.no_word_column: no column is named "word". Give that name to the column of words.
  words.column_twice: there is more than one "{name}" column. Keep one.
  words.unnamed_column: "{text} is in column {column}, which has no name. Name the column, or put | between the entries of one cell."
  words.no_header: '{text} has several parts, and no header says what they are. Put one word on each line, or add a header with the columns "word", "synonyms", "translations".'
  words.above_header: "{text} stands above the header on line {line}. Move the header to the top, or leave an empty row under a title."
  words.header_sunk: the header is far down the list. Move it to the top.
  words.second_header: a second header names other columns. Keep one header, at the top.
  words.header_or_word: "{text} could be a header under a title, or a word to play. Leave an empty line under a title, or move the word further down."
  words.header_repeated: the header is repeated, and skipped.
  words.read_as_header: "{text} is read as the header, not as a word."
  words.title_or_word: "{text} is read as a word. If it is a title, put # before it."
  words.title_skipped: "{text} is skipped as a title."
  words.comment_skipped: "{text} is skipped as a heading or comment."
  words.row_skipped: "{text} is skipped: its row has no word."
  words.bullets: bullets and numbering are left out, here and below.

  # Decks in YAML or JSON.
  words.no_cards: 'there is no "cards:" line. Put one above the cards, each of which begins "- word: ".'
  words.cards_not_a_list: 'the cards are not a list. Begin each with "- word: ".'
  words.card_is_a_list: 'a card is a list. Write "- word: " and the word.'
  words.space_missing: 'the space after the colon is missing. Write "- word: " and the word.'
  words.bad_language: the language is not a two-letter code. Write "en" or "ko".
  words.bad_format: 'the format is not a version number. Write "format: {format}".'
  words.newer_format: this deck is in format {stated}, and this Voice Host reads format {format}. Update Voice Host.
  words.outside_cards: "{name} stands outside the cards. Indent it under one."
  words.unknown_name: '{name} is unknown. Did you mean "{meant}"?'
  words.unused_name: "{name} is not used."
  words.wrong_shape: "{name} has the wrong shape. Give it {wanted}."
  words.shape.list: a list of words, as in [one, two]
  words.shape.one: one value, once

  # Workbooks.
  words.not_a_workbook: this is an archive or a document, not an xlsx workbook. Save as xlsx or CSV.
  words.workbook_damaged: this workbook is damaged. Open it in a spreadsheet and save it again.
  words.workbook_too_large: it unpacks to more than {limit}. Copy the list alone into a new workbook.
  words.too_many_cells: it holds too many cells. Copy the list alone into a new workbook.
  words.cells_spread: its cells spread over more than {most:,} places. Copy the list alone into a new workbook.
  words.sheet_claims: a sheet claims {rows:,} rows by {columns:,} columns. Copy the list alone into a new workbook.
  words.two_sheets: the sheets {first} and {second} could each be the list. Hide or delete the others, or give only one a "word" header.
  words.sheet_without_header: the sheet {name} has no "word" header, and is not read.
  words.sheet_hidden: the sheet {name} is hidden, and is not read.
  words.number_cell: column {column} holds the number {value}, not text. Format the column as Text and type it again.
  words.date_cell: column {column} holds the date or time {value}, not text. Format the column as Text and type it again.
  words.numbers_as_digits: numbers are read as plain digits. To keep 007, format its cell as Text.

  # The command's help.
  words.help.list: show a word list as the host reads it
  words.help.json: print one JSON array of cards
  words.help.check: report duplicates, contradictions and words that cannot be heard
  words.help.rounds: how many nights the list should last, 4 unless given
  words.help.engine: the recogniser to ask
  words.help.sheet: make large-print pages of numbered words, to play with no screen
  words.help.children: only the easy words
  words.help.output: "default: word-sheet-CODE.html; - prints it"
  words.help.file: "text, CSV, TSV, xlsx or YAML (default: the shipped deck)"
  words.help.lang: "en or ko (default: that of the file's words)"

  # words list
  words.column.synonyms: synonyms
  words.column.translations: translations
  words.column.hints: hints
  words.column.misleading: misleading
  words.column.easy: easy
  words.at_line: "line {line}: {what}"
  words.more_notes: "`{program} words check` shows the remaining notes."

  # words check
  words.one_line: the line was read as a list of {count} words.
  words.language.en: English
  words.language.ko: Korean
  words.wrong_language: Most of these words are {found}, but the game is in {wanted}. Choose the other language, or another list.
  words.too_short: The list has {count:word/words}, and the party may turn over {needed}. Some will come up twice.
  words.without.synonyms: "No synonyms are known for {count} of {of} words, so only the word itself is surely right: {words}"
  words.without.hints: "No hints are known for {count} of {of} words, so computer players will pass on them: {words}"
  words.heading.whole: The list as a whole
  words.heading.reading: How the file was read
  words.heading.duplicates: Duplicates
  words.heading.contradictions: Contradictions
  words.heading.hearing: Hard to hear
  words.heading.clashes: Clashes with a command
  words.said_alike: "{word} is said like {other} on line {line}."
  words.about_card: "{word}: {what}"
  words.synonym_is_a_card: the synonym {synonym} is also the card on line {line}.
  words.own_synonym: it is listed as its own synonym.
  words.two_roles: "{text} is listed both as {first} and as {second}."
  words.role.translation: a translation
  words.role.synonym: a synonym
  words.role.hint: a hint
  words.role.misleading: a misleading hint
  words.hints_unjudged: "hints from here on were not judged: the limit is {most:,}."
  words.hint_is_a_foul: "{word}: the hint {hint} is a foul, as {why}."
  words.foul.same_word: it is the word
  words.foul.form: it is a form of the word
  words.foul.meaning: it means the same
  words.foul.homophone: it sounds the same
  words.foul.sound: it sounds like the word
  words.foul.rhyme: it rhymes with the word
  words.foul.translation: it is the word in another language
  words.foul.part: it is part of the word
  words.foul.built_on: it is built on the word
  words.clash: "{word} would be taken for the command {phrase}."
  words.other_script: '{word} is not written in the script of the language "{language}".'
  words.symbol: "{word} holds {symbol}. Leave only what is spoken."
  words.not_in_vocabulary: "{word} is not in the recogniser's vocabulary."
  words.whisper_has_no_vocabulary: Whisper has no fixed vocabulary, so no word was looked up.
  words.vosk_skipped: "No word was looked up in Vosk's vocabulary: {why}"
  words.vosk_missing: its model is not installed. Run `{program} models fetch vosk-{language}`.
  words.vosk_asked: Words were looked up in the Vosk model at {folder}.
  words.playable: "{path}: {words} ({language}), {remarks}. It can be played."
  words.count.word.one: "{count} word"
  words.count.word.many: "{count:,} words"
  words.count.remark.one: "{count} remark"
  words.count.remark.many: "{count:,} remarks"

  # words sheet
  words.none_easy: no word is marked easy. Leave out --children.
  words.sheet_written: "{path}: sheet {code}, for {pages:night/nights}. Open it in a browser and print it."
