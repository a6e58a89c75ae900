"""Sounds out a word that the pronouncing dictionary lacks."""

import re

_V, _C = "[aeiouy]", "[^aeiouy]"
# A silent e, or an ending that replaced one, lengthens the vowel before it.
_LONG = "(?=[^aeiouyrwx](?:e[sdr]?|ing|le)$)"
# The first rule that fits at a letter wins. Vowels are written without stress.
_RULES = (
    *(("^kn|^gn|gn$", "N"), ("^wr", "R"), ("^ps", "S"), ("^x", "Z"), ("mb$", "M"), ("^gh", "G")),
    *(("tion|ssion", "SH AH N"), ("sion", "ZH AH N"), ("ture$", "CH ER"), ("ous$", "AH S")),
    *(("eigh", "EY"), ("igh", "AY"), ("[ao]ugh(?=t)", "AO"), ("ough", "OW"), ("gh", "")),
    *(("tch", "CH"), ("sch", "S K"), ("ch(?=[rl])", "K"), ("ch", "CH"), ("sh", "SH"), ("ph", "F")),
    *(("th", "TH"), ("wh", "W"), ("ck|cc(?![ei])", "K"), ("que$", "K"), ("qu", "K W"), ("dg(?=e)", "JH")),
    *(
        ("ng(?![eiy])", "NG"),
        ("n(?=k)", "NG"),
        ("s?c(?=[eiy])", "S"),
        ("gg", "G"),
        ("g(?=e$|es$|y|en)", "JH"),
    ),
    *((f"(?<={_C})le$", "AH L"), ("air|are$", "EH R"), ("ear|eer|ere$", "IH R"), ("ire$", "AY ER")),
    *(("oor|oar|ore$|our", "AO R"), (f"ar(?!{_V}|r)", "AA R"), ("(?<=..)or$", "ER"), ("orr?", "AO R")),
    *((f"[eiuy]r(?!{_V}|r)", "ER"), ("ee|ea|ie|ey$", "IY"), ("a[iy]|e[iy]", "EY"), ("oo(?=k)", "UH")),
    *(("oo|ew|ue|ui|eu", "UW"), ("oa|oe|ow$", "OW"), ("ou|ow", "AW"), ("o[iy]", "OY"), ("a[uw]", "AO")),
    *(("a(?=ll$|lt)", "AO"), (f"a{_LONG}", "EY"), (f"e{_LONG}", "IY"), (f"[iy]{_LONG}|i(?=[nl]d$)", "AY")),
    *((f"o{_LONG}|o$|o(?=ld)", "OW"), (f"u{_LONG}|u$", "UW"), ("(?<=..)e$", ""), ("(?<=..)ah?$", "AH")),
    *((f"y(?={_V})", "Y"), (f"[iy]$|e$|i(?={_V})", "IY"), ("(?<=[bdglmnrvw])s$", "Z"), ("x", "K S")),
    *(("a", "AE"), ("e", "EH"), ("[iy]", "IH"), ("o", "AA"), ("u", "AH"), ("[cq]", "K"), ("j", "JH")),
    *((f"h(?={_V})", "HH"), ("h", "")),
    *((f"{letter}+", letter.upper()) for letter in "bdfgklmnprstvwz"),
)
_ANY_RULE = re.compile("|".join(f"({pattern})" for pattern, _ in _RULES))


def sound_out(word: str) -> str:
    """ARPAbet phones, stressed on the first vowel as most English nouns are."""
    phones = " ".join(_RULES[(match.lastindex or 1) - 1][1] for match in _ANY_RULE.finditer(word))
    unstressed = re.sub(r"\b([AEIOU][A-Z])\b", r"\g<1>0", phones)
    stressed = unstressed.replace("0", "1", 1)
    return " ".join(re.sub("(AE|EH|AA)0(?! R)", "AH0", stressed).split())
