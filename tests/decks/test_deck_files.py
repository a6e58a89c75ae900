import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from voice_host.cards import Card
from voice_host.decks import read_deck, read_word_list, shipped_deck, shipped_path, with_shipped_lists
from voice_host.decks.deck_file import as_json
from voice_host.errors import UserError

HEAD = "format: 1\nlanguage: en\ncards:\n"


@pytest.mark.parametrize("name", ["deck.yaml", "deck.txt"])
def test_the_decks_own_format(read, name):
    body = "  - word: no\n    easy: True\n    synonyms: [on, 007]\n"
    body += "    hints: a|b\n    misleading: null\n  - null\n"
    words = read(HEAD + body, name)
    assert words.cards == (Card("no", ("on", "007"), hints=("a", "b"), easy=True), Card("null"))
    assert [entry.line for entry in words.entries] == [4, 9]


@pytest.mark.parametrize("text", ["- cat\n- dog", "cat\ndog", '["cat", "dog"]', "words: [cat, dog]"])
def test_bare_words_in_a_yaml_file(read, text):
    assert read(text, "deck.yaml").cards == (Card("cat"), Card("dog"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("format: 2\nstack: []", "line 1: this deck is in format 2.*Update"),
        ("format: new\ncards: [cat]", "line 1: the format is not"),
        ("language: English\ncards: [cat]", "line 1: the language is not"),
        ("format: 1\n", 'no "cards:"'),
        (HEAD, "no words"),
        (HEAD + "  word: cat", "line 3: the cards are not a list"),
        (HEAD + "  - word: cat\n  - synonyms: [kitty]", "line 5: this entry has no word"),
        (HEAD + "  - word: cat\n    synonims: [kitty]", 'line 5: .*Did you mean "synonyms"'),
        (HEAD + "  - word: cat\n    word: dog", "line 5: .*already on line 4"),
        (HEAD + "  - word: [cat, dog]", "line 4: .*wrong shape"),
        (HEAD + "  - word: cat\n    translations: {es: gato}", "line 5: .*wrong shape"),
        (HEAD + "  - word:cat", "line 4: the space after the colon"),
        (HEAD + "  - word: cat\nhints: [purr]", "line 5: .*outside the cards"),
        (HEAD + '  - word: "\\e[2Jcat"', "line 4: .*control character"),
        ('[\n{"word": null}\n]', "line 2: this entry has no word"),
        ('[\n{"word": "cat",\n "word": "dog"}]', "line 3: .*already on line 2"),
        ('[\n"cat",\n"dog', "line 3: a quote is opened"),
        ("[" * 500 + "]" * 500, "nested more than 16"),
        ("[" + '"cat",' * 60_000 + '"dog"]', "more than 50,000"),
        (HEAD + "  - word: cat\n" * 50_001, "more than 50,000 words"),
        (HEAD + "  - cat\n" * 60_000, "more than 50,000"),
    ],
    ids=lambda value: ascii(value[-20:]),
)
def test_a_broken_deck_is_refused_with_its_line(read, text, cause):
    with pytest.raises(UserError, match=cause):
        read(text, "deck.yaml")


def test_json_with_a_comment_and_tabs(read):
    assert read('// pets\n[\n\t{"word":"cat","hints":null}\n]', "list.json").cards == (Card("cat"),)


@pytest.mark.parametrize("slip", ["", ","])
def test_json_keeps_its_lines_and_its_spelling_even_with_a_trailing_comma(read, slip):
    first = '{"word": "a \\"[b\\"", "hints": [null, 1.50, "c\\ud83d\\ude00"], "easy": null}'
    words = read(f'{{"cards": [\n{first},\n\n{{"word": "dog",\n"age": {{}}}}{slip}]}}', "list.json")
    assert words.cards == (Card('a "[b"', hints=("1.50", "c😀")), Card("dog"))
    assert [entry.line for entry in (*words.entries, *words.notes)] == [2, 4, 5]


def test_a_deck_in_the_other_language_is_refused(saved):
    with pytest.raises(UserError, match="--lang en"):
        read_deck(saved(HEAD + "  - cat"), "ko")


WORDS = st.from_regex(r"(null|[a가é])[a가é:#\"\\😀'-]{0,5}", fullmatch=True)
ITEMS = st.lists(WORDS, unique=True, max_size=3).map(tuple)
CARDS = st.builds(Card, WORDS, ITEMS, ITEMS, ITEMS, ITEMS, st.booleans())


@settings(derandomize=True, max_examples=30, deadline=None, suppress_health_check=list(HealthCheck))
@given(cards=st.lists(CARDS, min_size=1, max_size=3, unique_by=lambda card: card.word), escaped=st.booleans())
def test_printed_json_reads_back(read, cards, escaped):
    assert read(as_json(cards, ascii_only=escaped), "list.json").cards == tuple(cards)


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_shipped_deck_reads_without_a_note(language):
    words = read_word_list(shipped_path(language))
    assert (words.language, words.notes, words.duplicates) == (language, [], [])
    assert words.cards == shipped_deck(language)


def test_only_a_word_without_lists_borrows_the_shipped_ones():
    lender = shipped_deck("en")[0]
    own, unknown = Card(lender.word, hints=("mine",)), Card("zzyzx")
    borrower, *others = with_shipped_lists([Card(lender.word.upper()), own, unknown], "en")
    assert (borrower.word, borrower.hints) == (lender.word.upper(), lender.hints)
    assert others == [own, unknown]


def test_an_unknown_language_has_no_deck():
    with pytest.raises(UserError, match="Choose from: en, ko"):
        shipped_deck("../models/catalogue")
