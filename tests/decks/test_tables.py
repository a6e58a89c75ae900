import unicodedata

import pytest

from voice_host import languages
from voice_host.cards import Card
from voice_host.decks.limits import LARGEST_FILE, MOST_WORDS
from voice_host.errors import UserError

CLEAN = "word,synonyms,translations\n달걀,계란,egg|에그\nice cream,,아이스크림\nsofa,couch|settee,\n"
CARDS = (
    Card("달걀", ("계란",), ("egg", "에그")),
    Card("ice cream", (), ("아이스크림",)),
    Card("sofa", ("couch", "settee")),
)
SAVED_AS = {
    "clean": CLEAN,
    "cp949": CLEAN.replace("\n", "\r\n").encode("cp949"),
    "unicode text": CLEAN.replace(",", "\t").encode("utf-16"),
    "decomposed": unicodedata.normalize("NFD", CLEAN),
    "semicolons": "\ufeff" + CLEAN.replace(",", ";"),
    "sep line": "sep=;\n" + CLEAN.replace(",", ";"),
    "title": "Animals,,\n" + CLEAN,
    "title with commas": "Ann, Bob, and Cy\n\n" + CLEAN.replace(",", ";"),
    "title with a comma": "Party, June\n" + CLEAN,
    "title with quotes": '"Best" party words\n' + CLEAN,
    "title named like a header": "Word list\n" + CLEAN,
    "export details": "Exported,2024-01-02\nBy,Ann\n\n" + CLEAN,
    "header case": CLEAN.replace("word,synonyms", " WORD ,Synonyms (split by |)"),
    "korean header": CLEAN.replace("word,synonyms,translations", "단어,비슷한 말,번역"),
    "blank rows": CLEAN.replace("\n", "\n\n,,\n  \n"),
    "spaces": CLEAN.replace(",", " , ").replace("|", " | ").replace("ice ", "ice\xa0 "),
    "invisible": CLEAN.replace("sofa", "\u200bso\xadfa\u3164").replace("egg", "ｅｇｇ"),
    "quoted": CLEAN.replace("couch|settee", ' "couch\nsettee" '),
    "short rows": CLEAN.replace(",\n", "\n"),
    "trailing separators": CLEAN.replace("\n", ",,\n"),
    "index column": "".join(f"{n or ''},{row}\n" for n, row in enumerate(CLEAN.splitlines())),
    "unknown column": "".join(f"note,{row}\n" for row in CLEAN.splitlines()),
    "duplicates": CLEAN.replace("|settee", "") + "SOFA,Couch|settee,-\n",
    "two files joined": CLEAN + "\ufeff" + CLEAN,
    "two columns of synonyms": CLEAN.replace("ions\n", "ions,synonym 2\n").replace("|settee,", ",,settee"),
    "code fence": f"```csv\n{CLEAN}```\n",
}


@pytest.mark.parametrize("how", SAVED_AS)
@pytest.mark.parametrize("name", ["list.csv", "list.txt", "list.xlsx"])
def test_a_table_as_people_save_it(read, how, name):
    assert read(SAVED_AS[how], name).cards == CARDS


@pytest.mark.parametrize(
    "text",
    [
        "cat\nice cream\n7 up",
        "Word\ncat\nice cream\n7 up",
        "Animals\n\nword\ncat\nice cream\n7 up",
        "Party list\n단어\ncat\nice cream\n7 up",
        "Word list\nword\ncat\nice cream\n7 up",
        "colour,word\n#000,cat\n#fff,ice cream\n,7 up",
        "Our party words\ncat\nice cream\n7 up",
        "# pets\ncat\n---\nFood:\nice cream\n7 up",
        "- cat\n• ice cream\n* [ ] 7 up",
        "1. cat\n2)ice cream\n(3) 7 up",
        "1 cat\n2 ice cream\n3 7 up",
        "1.\tcat\n2.\tice cream\n3.\t7 up",
        'cat,,\n"ice cream",,\n7 up,,',
        "cat\n\tice cream\n7 up\nCAT",
        "word;notes\ncat;a, b, c\nice cream;d, e\n7 up",
    ],
)
def test_a_list_of_bare_words(read, text):
    assert read(text, "list.txt").cards == (Card("cat"), Card("ice cream"), Card("7 up"))


@pytest.mark.parametrize(
    "words",
    [
        ["card", "hint", "easy"],
        ["cat", "dog", "word", "fish"],
        ["shopping list", "no", "null", "007", "1:30", "3.14", "-5", "T-shirt"],
        ["카드", "번역", "사과"],
        ["1", "2", "3"],
    ],
)
def test_words_that_look_like_something_else_are_kept(read, words):
    assert [card.word for card in read("\n".join(words)).cards] == words


def test_optional_columns(read):
    assert read("Easy,word,hints,misleading\nTRUE,cat,purr|pet,dog\n,dog,,\n").cards == (
        Card("cat", hints=("purr", "pet"), misleading=("dog",), easy=True),
        Card("dog"),
    )


@pytest.mark.parametrize(
    ("text", "line", "note"),
    [
        ("Animals\n" + CLEAN, 1, '"Animals" is skipped as a title'),
        ("word\ncat", 1, "read as the header"),
        ("Animals\n\ncat\ndog", 1, '"Animals" is read as a word'),
        ("word,colour\ncat,black", 1, '"colour" is not used'),
        ('word,synonyms\nsofa,"couch, settee"', 2, "read as one entry"),
        ("Party list\ncat\ndog", 1, "If it is a title"),
        ("cat\n#dog", 2, '"#dog" is skipped'),
        ("cat\n- dog", 2, "bullets"),
    ],
)
def test_each_choice_is_noted(read, text, line, note):
    english = languages.load("en").text
    assert [remark.line for remark in read(text).notes if note in english(remark.message)] == [line]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no words"),
        ("word,synonyms\n", "no words"),
        ("cat,kitty,gato\ndog,puppy,perro", "line 1: .*no header"),
        ("cat\ndog, fish\nbird", "line 2: .*no header"),
        ("name,synonyms,translations\ncat,,", 'line 1: no column is named "word"'),
        ("word,synonims\ncat,kitty", 'line 1: .*Did you mean "synonyms"'),
        ("word,Word\ncat,dog", "line 1: there is more than one"),
        (CLEAN + "cat,kitty,puss,gato", 'line 5: "gato" is in column 4'),
        (CLEAN + ",kitty,gato", "line 5: this entry has no word"),
        (CLEAN + "cat;kitty;gato", "line 5: .*several words"),
        (CLEAN + "cat\tkitty\tgato", "line 5: .*one separator"),
        ("word;synonyms\ncat,kitty", "line 2: .*one separator"),
        (CLEAN + 'cat,"kitty,gato\ndog,,\n', "line 5: a quote is not closed"),
        (CLEAN + 'cat,"kitty,gato\ndog,pup",perro\n', "line 5: a quote stays open until line 6"),
        ('"cat\ndog"\n', "line 1: .*several lines"),
        (CLEAN + "synonyms,word\nkitty,cat", "line 5: a second header"),
        ("cat,kitty,gato\n" + CLEAN, 'line 1: "cat" stands above the header'),
        ("가방,,\n나무,,\n단어,동의어,번역\n사과,,", 'line 1: "가방" stands above'),
        ("cat,pet\nword,letters\nzoo,park", "line 1: .*no header"),
        ("cat,kitty\n" * 20 + "word,synonyms\nzoo,", "line 21: the header is far down"),
        ("Animals\nword\ncat\ndog", "line 2: .*could be a header"),
        ("word,easy\ncat,maybe", 'line 2: "easy" is "maybe"'),
        ("cat\n\x1b[31mdog", "line 2: .*control character"),
        ("cat\n???", "line 2: .*lost or garbled"),
        ("cat\ncafÃ©", "line 2: .*lost or garbled"),
        ("cat\n" + "사과".encode().decode("cp1252"), "line 2: .*lost or garbled"),
        ("café\n".encode() + "Käse\n".encode("cp1252"), "line 1: .*lost or garbled"),
        ("\ufeffcat\n".encode() + "Käse\n".encode("cp1252"), "line 1: .*lost or garbled"),
        ("cat\n#N/A", "line 2: .*spreadsheet's error"),
        ("cat\n🐶", "line 2: .*no letter"),
        ("cat\n" + "a" * 81, "line 2: .*longer than 80"),
        ("cat\n" + "a" * 200_000, "line 2: this line is far too long"),
        ("cat," * 1000 + "\ndog,cow", "line 1: .*more than 200 columns"),
        ("cat," * 60_000, "more than 50,000"),
        ("id,target,banned\n1,OVEN,HOT\n2,LETTER,WORD\n3,RAFT,RIVER", "line 1: .*no header"),
        ("1,LETTER,WORD,CLUE\n2,OVEN,HOT,BAKE", "line 1: .*no header"),
        ("LETTER,WORD,POST\nOVEN,HOT,BAKE\nRAFT,RIVER,LOG", "line 1: .*no header"),
        ("word,hints\ncat," + "a|" * 200, "line 2: .*more than 100"),
        ("\n" * 1_200_000, "more than 1,100,000 lines"),
        ("{\\rtf1 cat}", "rich text"),
        ("<html><table>", "web page"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "old Office file"),
    ],
    ids=lambda value: ascii(value[-20:]),
)
def test_an_unclear_or_broken_file_is_refused_with_its_line(read, text, cause):
    with pytest.raises(UserError, match=cause):
        read(text)


def test_the_limit_on_words(read):
    full = "".join(f"w{n}\n" for n in range(MOST_WORDS))
    assert len(read("word\n" + full).cards) == MOST_WORDS
    with pytest.raises(UserError, match="more than 50,000 words"):
        read(full + "extra")


def test_the_limit_on_size(read):
    with pytest.raises(UserError, match="limit of 16 MB"):
        read(b"a" * (LARGEST_FILE + 1))


@pytest.mark.parametrize(
    "text",
    [
        "cat, word, ice cream",
        "cat,word,ice cream,\n",
        "cat; word; ice cream",
        "Our words:\ncat、word，ice cream",
    ],
)
def test_a_list_on_one_line_is_read(read, text):
    assert [card.word for card in read(text).cards] == ["cat", "word", "ice cream"]


def test_a_long_list_on_one_line_is_read(read):
    assert len(read(", ".join(f"thing {number}" for number in range(300))).cards) == 300


@pytest.mark.parametrize("header", ["id,word", "Category,Word", "English,word,notes"])
def test_words_need_not_be_the_first_column(read, header):
    assert [card.word for card in read(f"{header}\npets,cat\nhome,sofa").cards] == ["cat", "sofa"]
