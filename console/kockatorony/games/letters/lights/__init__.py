"""Letters on the matrix."""

from kockatorony.engine.game import Game
from kockatorony.games.letters.lights import coop, dice
from kockatorony.games.letters.rules.game import LettersGame, Mode, Phase
from kockatorony.games.letters.rules.side import Side
from kockatorony.lights import icons, notices
from kockatorony.lights.beat import Beat
from kockatorony.lights.scene import Scene
from kockatorony.lights.sprite import Sprite


def draw(scene: Scene[LettersGame], beat: Beat, height: int) -> Sprite:
    game = scene.game
    if game.over and len(game.sheets) == 1:
        return rated(game, game.side, beat, height)
    if game.over:
        return notices.result(game, beat, height)
    if scene.tumble:
        return dice.tumbling(scene.tumble, game, beat, height)
    if game.awaits_roll:
        return notices.throw_due(game, beat, height)
    if game.phase is Phase.FINISH:
        return icons.PENCIL
    if game.mode is not Mode.COOP:
        return dice.throw(scene, beat, height)
    if game.phase is Phase.LAY:
        return coop.laying(scene, beat, height)
    return coop.called(game, beat, height)


def rated(game: Game, side: Side, beat: Beat, height: int) -> Sprite:
    """A lone sheet's score, under as many stars as the screen gives it."""
    stars = [icons.STAR] * (1 + side.rating(game.scores()[0].total))
    return notices.result(game, beat, height, stars)
