"""What can be tapped on a phone just now. A phone can ask for nothing else."""

from collections.abc import Callable
from typing import Any

from kockatorony.engine.refusals import IllegalMove
from kockatorony.system.errors import in_words
from kockatorony.system.phrase import Phrase

Json = dict[str, Any]
TapAction = Callable[[], IllegalMove | None]  # it may also raise its refusal


class Taps:
    """Filled as a view is made, the way a screen names its buttons as it draws them."""

    def __init__(self) -> None:
        self.actions: dict[str, TapAction] = {}

    def offer(self, name: str, action: TapAction | None) -> None:
        if action:
            self.actions[name] = action

    def button(
        self,
        name: str,
        action: TapAction | None,
        label: Phrase | str = "",
        art: str = "",
        tint: str = "sand",
        **more: object,
    ) -> Json:
        """`art` names one of the page's pictures, and `tint` one of its colours."""
        self.offer(name, action)
        return {"name": name, "label": in_words(label), "art": art, "tint": tint, **more}
