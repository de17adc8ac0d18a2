"""Why an intent is refused before it has become a move."""

from kockatorony.system.phrase import Phrase, Worded


class TurnReason(Worded):
    NOT_NOW = Phrase("That can't be done just now.")
    REPLY_FIRST = Phrase("Answer the question first.")
    DIE_USED = Phrase("That die has been used. Take a left-over one.")
    FITS_NOWHERE = Phrase("This word fits nowhere on your sheet. Try another!")
    CROSSES_NOWHERE = Phrase("This word has no room to cross a letter on your sheet.")
    DEAD_END = Phrase("From there the word can't be finished. Try another cell.")
