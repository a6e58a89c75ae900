"""Particles, the copula and verb endings."""

import re
from functools import lru_cache

from voice_host.referee.korean.hangul import Syllable, coda, is_hangul, split, with_coda
from voice_host.referee.korean.lexicon import entry, lists
from voice_host.referee.language import Tie
from voice_host.referee.tables import CACHED

_EITHER = (
    "의|에게서|에게|에서|에다|에|엔|한테서|한테|께서|께|도|만큼|만|까지|부터|처럼|같이|보다|하고|마다|"
    "조차|마저|밖에|뿐|끼리"
)
_AFTER_CONSONANT = "이랑|이나|이든|이라도|이며|으로서|으로써|으로|과"
_AFTER_VOWEL = "랑|나|든|라도|며|로서|로써|로|와"
# Nothing but 요 follows these, so 종이를 is never 종 with two particles.
_LAST_AFTER_CONSONANT = "[이은을]요?|아"
_LAST_AFTER_VOWEL = "[가는를]요?|야"
_FURTHER = "는|은|도|만|의|가|이|을|를|서|요"
# What follows the copula 이, which may be left out after a vowel.
_COPULA = (
    "요|에요|예요|야|다|죠|지요?|네요?|고요?|구요|군요?|구나|잖아요?|거든요?|겠[죠지다네]요?|겠어요?|라고요?|라는|"
    "라서|라니|라면|란|래요?|니까?|냐|면|지만|던|던가요?|려나|여|용|었[가-힣]{1,4}"
)
_FUSED_COPULA = (
    "입니다|입니까|인가요?|인데요?|인지|인듯|인걸|인거|인것|인[가거것]?같[가-힣]{1,3}|일까요?|일걸요?|일지도|인|임|"
    "일[것거](?:같[가-힣]{1,3}|야|예요|에요)?|같(?:[아네]요?|다|은데요?|은[거것]|습니다)|맞(?:[아지나]요?|죠|습니[다까])|"
    "아(?:니야|니에요|니예요|니니|니냐|냐|님|닌가요?|닐까요?|닙니까)"
)
_AS_VERB = (
    "하[다는고기면며자죠지던러려][가-힣]{0,2}|해[요서도]?|했[가-힣]{1,4}|합니다|한다|할까요?|할래요?|"
    "스러운|스럽다"
)


def _ending(particles: str, others: str) -> re.Pattern[str]:
    after_plural = f"(?:{_AFTER_CONSONANT}|{_EITHER})(?:{_FURTHER}){{0,2}}|이(?:{_COPULA})"
    after_plural += f"|{_LAST_AFTER_CONSONANT}|{_FUSED_COPULA}"
    return re.compile(
        f"(?:{particles}|{_EITHER})(?:{_FURTHER}){{0,2}}|{others}|{_FUSED_COPULA}|들(?:{after_plural})?"
    )


_CLOSED = _ending(_AFTER_CONSONANT, f"{_LAST_AFTER_CONSONANT}|이(?:{_COPULA})|요|에요|예요")
_OPEN = _ending(_AFTER_VOWEL, f"{_LAST_AFTER_VOWEL}|이?(?:{_COPULA})|였[가-힣]{{1,4}}")
_AFTER_L = re.compile(f"로(?:{_FURTHER}){{0,2}}")
_VERBAL = re.compile(_AS_VERB)
_VERB_ENDING = re.compile(
    "다|기|고|는|은|을|게|지|며|면|죠|네|자|요|서|도|음|던|는다|는데|지만|면서|으면|으니|니까?|습니다|고요|네요|"
    "[어아](?:요|서|도)?|[었았겠][가-힣]{1,4}"
)
# What is left of an ending after each kind of irregular stem.
_AFTER_B = re.compile("[워와][요서도]?|[웠왔][가-힣]{1,4}|[운울움]|운데|우(?:면|니까?)")
_AFTER_D_OR_S = re.compile("[어아][요서도]?|[었았][가-힣]{1,4}|[은을]|으(?:면|니까?)")
_AFTER_REU = re.compile("[러라][요서도]?|[렀랐][가-힣]{1,4}")
_AFTER_H = (("", ""), ("", "요"), ("", "서"), ("ㅆ", "다"), ("ㅆ", "어"))
_LONGEST_ENDING = 7
# On the Zipf scale: 파도 and 종이 are above it.
_FAMILIAR = 4.0


def is_ending(stem: str, ending: str) -> bool:
    """May this follow the noun? 을 follows a consonant, so 마을 is not 마 with a particle."""
    if not is_hangul(stem[-1:]):
        return bool(_CLOSED.fullmatch(ending) or _OPEN.fullmatch(ending))
    last = coda(stem)
    return bool(
        (_CLOSED if last else _OPEN).fullmatch(ending) or (last == "ㄹ" and _AFTER_L.fullmatch(ending))
    )


@lru_cache(maxsize=CACHED)
def nouns(said: str) -> dict[str, Tie]:
    """What it may be without its ending. A word that merely ends like one, as 포도 does, stays whole."""
    cuts = range(len(said) - 1, max(len(said) - _LONGEST_ENDING, 1) - 1, -1)
    found = {said: Tie.SURE}
    for stem, ending in ((said[:cut], said[cut:]) for cut in cuts):
        verbal = len(stem) > 1 and entry(stem).stands_alone and _VERBAL.fullmatch(ending)
        if verbal or is_ending(stem, ending):
            found[stem] = _stem_tie(said, stem, [longer for longer in found if longer != said])
    return {stem: tie for stem, tie in found.items() if tie}


def _stem_tie(said: str, stem: str, longer_stems: list[str]) -> Tie:
    whole, ending = entry(said), said[len(stem) :]
    polite = ending in ("요", "이요", "야", "이야", "들")
    if said in lists()["whole"]:
        return Tie.NONE
    if whole.common:
        # 귀가 is a word of its own, but a far rarer one than 귀 with its particle.
        rarer = whole.zipf < entry(stem).zipf - 1
        # After a consonant it would be 이요, so 집요 is likelier the word of its own.
        fits = polite and not (ending == "요" and coda(stem))
        return Tie.of(rarer and fits, (fits and ending == "요") or (rarer and whole.zipf < _FAMILIAR))
    # 종이요 may be 종이 or 종; but 종이가 is only ever 종이.
    if rivals := [longer for longer in longer_stems if entry(longer).common]:
        return Tie.of(loose=any(ending.startswith("이") and rival == stem + "이" for rival in rivals))
    if whole.stands_alone and not polite and (len(stem) > 1 or ending not in "이가은는을를에"):
        return Tie.LOOSE
    # 오리다 is "to cut out" as well as "it is a duck".
    if ending == "다" and "v" in entry(stem).kinds:
        return Tie.LOOSE
    verb = len(stem) == 1 and any(len(found) > 1 and entry(found).zipf for found in verbs(said))
    return Tie.LOOSE if verb and not ending.startswith("이") else Tie.SURE


@lru_cache(maxsize=CACHED)
def verbs(said: str) -> frozenset[str]:
    """The verb and adjective stems that it may be a form of: 그려요, 그린 and 그리다 give 그리."""
    if not is_hangul(said):
        return frozenset()
    found: set[str] = set()
    for cut in range(1, len(said) + 1):
        head, ending = said[:cut], said[cut:]
        last = split(head[-1])
        if ending and _VERB_ENDING.fullmatch(ending):
            found.add(head)
            if ending[0] in "는네니" and not last.coda:
                found.add(with_coda(head, "ㄹ"))
        if (last.coda, ending) in (("ㄴ", ""), ("ㄴ", "다"), ("ㄹ", ""), ("ㅂ", "니다")):
            found |= {with_coda(head, ""), with_coda(head, "ㄹ")} - {said}
        if (last.coda == "ㅆ" and ending) or (not last.coda and ending in ("", "요", "서")):
            found |= {head[:-1] + str(stem) for stem in _uncontracted(last)} - {said}
    found |= _irregular_stems(said)
    return frozenset(stem for stem in found if "v" in entry(stem).kinds or stem in lists()["compounds"])


def _irregular_stems(said: str) -> set[str]:
    """더워요 gives 덥, 걸어요 걷, 지은 짓, 불렀다 부르 and 노란 노랗."""
    labelled = lists()
    found = set()
    for cut in range(1, len(said) + 1):
        head, ending = said[:cut], said[cut:]
        last = split(head[-1])
        if not last.coda and _AFTER_B.fullmatch(ending):
            found |= {with_coda(head, "ㅂ")} - labelled["regular_verbs"].keys()
        if last.coda in ("", "ㄹ") and _AFTER_D_OR_S.fullmatch(ending):
            found |= {with_coda(head, "ㄷ" if last.coda else "ㅅ")} & labelled["irregular_verbs"].keys()
        if last.coda == "ㄹ" and _AFTER_REU.fullmatch(ending):
            found.add(with_coda(head, "") + "르")
        plain = last.vowel in "ㅏㅑㅓㅕ" and (last.coda, ending) in (("ㄴ", ""), ("", "면"))
        fused = last.vowel in "ㅐㅒㅔ" and (last.coda, ending[:1]) in _AFTER_H
        if cut > 1 and (plain or fused):
            vowel = last.vowel.translate(str.maketrans("ㅐㅒㅔ", "ㅏㅑㅓ"))
            found.add(head[:-1] + str(Syllable(last.onset, vowel, "ㅎ")))
    return found


def _uncontracted(last: Syllable) -> list[Syllable]:
    vowels = {"ㅕ": "ㅣㅕ", "ㅝ": "ㅜ", "ㅘ": "ㅗ", "ㅓ": "ㅡㅓ", "ㅏ": "ㅡㅏ", "ㅐ": "ㅐㅏ"}.get(
        last.vowel, ""
    )
    return [Syllable(last.onset, vowel, "") for vowel in vowels]
