"""Everybody's sheets and their tallies, for the game as it stands or as it soon will."""

from collections.abc import Callable

from kockatorony.engine.session import Session
from kockatorony.games.letters.rules.game import LettersGame
from kockatorony.games.letters.screens import board
from kockatorony.games.letters.standing import judged
from kockatorony.games.letters.turn.prospects import Prospects
from kockatorony.games.letters.turn.tally import TallyView, tally_of
from kockatorony.ui.kit.ui import Ui
from kockatorony.ui.play.header import picture_of
from kockatorony.words.alphabet import Spelling


class SheetsInView:
    def __init__(self, session: Session, spelling: Spelling) -> None:
        self.prospects = Prospects(session.aids, spelling)
        self._setup = session.table.setup
        self._dictionary = session.aids.dictionary

    def tally(self, game: LettersGame, seat: int, preview: TallyView | None = None) -> TallyView:
        tally = preview or tally_of(judged(game.sheet_of(seat), self._dictionary.referee))
        return self.prospects.told_to(seat, tally, self._setup, game)

    def draw_small(
        self, ui: Ui, game: LettersGame, large: int, look_at: Callable[[int], None]
    ) -> None:
        """All but the sheet of the seat `large`."""
        seats, shown = self._setup.seats, game.sheet_index(large)
        small = {
            at: (it, picture_of(seats[at])) for at, it in enumerate(game.sheets) if at != shown
        }
        board.draw_small_sheets(ui, small, look_at)

    def draw_ahead(self, ui: Ui, game: LettersGame, seat: int) -> None:
        """Their stills are kept by what they show, so the real frame finds them."""
        board.draw_large_sheet(ui, [game.sheet_of(seat)] * board.BANDS)
        board.draw_still_tally(ui, board.tally_box(len(game.sheets) - 1), self.tally(game, seat))
        self.draw_small(ui, game, seat, lambda _seat: None)
