"""How loud each of the default skin's effects is, so that other skins can match it."""

from .dsp import Samples
from .files import Effect

# The greatest momentary loudness, in LUFS.
LOUDNESS = {
    "clear": -21,
    "double": -19,
    "triple": -16.5,
    "quad": -14,
    "spin": -15.5,
    "empty": -14,
    "combo": -22,
    "b2b": -21,
    "move": -41,
    "turn": -35,
    "lock": -33,
    "drop": -26,
    "hold": -31,
    "menu": -34,
    "tick": -38,
    "garbage": -18,
    "attack": -23,
    "cancel": -23,
    "level": -19,
    "warning": -22,
    "count": -25,
    "go": -19,
    "over": -18,
    "crumble": -24,
    "finish": -17,
    "record": -15,
    "spin-turn": -29,
    "confirm": -30,
}


def balanced(effects: dict[str, Samples]) -> dict[str, Effect]:
    return {name: Effect(samples, LOUDNESS[name]) for name, samples in effects.items()}
