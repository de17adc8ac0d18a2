"""How a word that has been judged is shown on tiles."""

from kockatorony.words.alphabet import Letters
from kockatorony.words.referee import Referee
from kockatorony.words.spelling import as_written


def written_form(letters: Letters, referee: Referee) -> Letters:
    """A tile for each letter: a s sz o ny, but k u l cs cs o m ó, where two words meet."""
    short = tuple(as_written(letters))
    if short == letters or referee.in_print(letters).lower() == "".join(short):
        return short
    return letters
