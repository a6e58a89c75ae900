"""The project's own running of Whisper, against CTranslate2's running of the same weights."""

import ctranslate2
import numpy as np
import pytest

from voice_host.hearing.network import network as layers
from voice_host.hearing.network.network import Network
from voice_host.hearing.network.tree import Tree
from voice_host.models import store

# <|startoftranscript|><|en|><|transcribe|><|notimestamps|>, and then " The elephant", " The window" and " A".
PROMPT, TEXTS, END = (50258, 50259, 50359, 50363), [(440, 19791), (440, 4910), (316,)], [50257]


@pytest.fixture(scope="module")
def network():
    return Network(store.fetch("whisper-base"), threads=1)


def test_scores_agree_with_ctranslate2_on_a_whole_window(network, say):
    samples = say("the elephant")
    samples = np.pad(samples, (0, 20 * 16000 - len(samples)))
    tree = Tree(network, network.encode(samples), PROMPT, END)
    tree.add(TEXTS)
    stock = ctranslate2.models.Whisper(str(store.fetch("whisper-base")), compute_type="int8", intra_threads=1)
    bands = ctranslate2.StorageView.from_array((layers._spectrogram(samples, 2000)[None] + 4) / 4)
    aligned = [stock.align(bands, list(PROMPT[:-1]), [list(text)], 4)[0] for text in TEXTS]
    theirs = [np.log(each.text_token_probs).sum() for each in aligned]
    assert [sum(tree.scores(text)) for text in TEXTS] == pytest.approx(theirs, rel=0.1, abs=0.5)


def test_a_text_scores_the_same_alone_as_among_others(network, say):
    sound = network.encode(say("the elephant"))
    together = Tree(network, sound, PROMPT, END)
    together.add(TEXTS)
    for text in TEXTS:
        alone = Tree(network, sound, PROMPT, END)
        alone.add([text])
        assert alone.scores(text) == pytest.approx(together.scores(text), abs=0.3)
        assert alone.at_best(text) >= sum(alone.scores(text))


@pytest.mark.parametrize("seconds", [0, 0.01, 25])
def test_sound_of_any_length_is_encoded(network, seconds):
    tree = Tree(network, network.encode(np.zeros(int(16000 * seconds), np.float32)), PROMPT, END)
    assert np.exp(tree.following(())).sum() == pytest.approx(1, abs=1e-3)
