import re

import pytest

from tests.command import write
from voice_host.cli.main import main
from voice_host.decks import shipped_deck
from voice_host.decks.sheet import find_sheet


@pytest.mark.parametrize("language", ["en", "ko"])
def test_each_night_prints_on_a_page_of_its_own_with_the_numbers_that_the_host_calls(
    browser, tmp_path, language
):
    assert main(["words", "sheet", "--lang", language, "--output", str(tmp_path / "sheet.html")]) == 0
    with browser.new_page() as page:
        page.goto((tmp_path / "sheet.html").as_uri())
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 11
        sheet = find_sheet(page.inner_text(".code").replace(" ", ""), shipped_deck(language))
        printed = [row.split(maxsplit=1) for row in page.locator("li").all_text_contents()]
    assert len(printed) == 400
    assert all(sheet.number_of(word)[1] == int(number) for number, word in printed)


def test_words_stay_text_and_no_file_is_replaced(browser, tmp_path):
    words = write(tmp_path / "words.txt", "<b>bold</b> cat", "salt & pepper")
    command = ["words", "sheet", str(words), "--output", str(tmp_path / "sheet.html")]
    assert (main(command), main(command)) == (0, 2)
    with browser.new_page() as page:
        page.goto((tmp_path / "sheet.html").as_uri())
        assert sorted(page.locator("li span").all_text_contents()) == ["<b>bold</b> cat", "salt & pepper"]
