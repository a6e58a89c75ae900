from voice_host.cards import Card
from voice_host.languages.text import normalise
from voice_host.referee.english import sounds as english
from voice_host.referee.korean import sounds as korean
from voice_host.referee.rulings import Reason


def homophones(referee, word):
    """The common words that sound the same, and that the referee would take as a guess for that reason."""
    alike = {"en": english, "ko": korean}[referee.language].within(normalise(word), 0)
    return [other for other in alike if referee.guess(Card(word), other).reason is Reason.HOMOPHONE]
