"""How much a word list may hold. Each limit is far above real use, and checked before the work it bounds."""

from voice_host.languages.lines import Message

MOST_WORDS = 50_000
LONGEST_WORD = 80
MOST_IN_A_LIST = 100
LARGEST_FILE = 16 << 20
LARGEST_UNPACKED = 64 << 20
# Excel exports every formatted row, empty or not, and has 1,048,576 of them.
MOST_LINES = 1_100_000
# Of the rectangle around a sheet's filled cells, all of which the reader holds in memory.
MOST_CELLS = 2_000_000
MOST_COLUMNS = 200
MOST_TITLE_ROWS = 10

TOO_MANY_WORDS = Message("words.too_many", most=MOST_WORDS)
TOO_MANY_COLUMNS = Message("words.too_many_columns", most=MOST_COLUMNS)
