"""Higher or Lower, as the runtime knows it."""

from decktop.runtime.spec import GameSpec

from .rules import HigherOrLower

SPEC = GameSpec("higher", "Higher or Lower", HigherOrLower(), lambda state: f"{state.score} right")
