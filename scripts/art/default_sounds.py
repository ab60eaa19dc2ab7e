"""The default skin's sound effects, in D major."""

from pathlib import Path

from .synth import Samples, bell, breath, echoed, glide, save, together, wood


def run(notes: list[int], gap: float, ring: float) -> Samples:
    """Bells one after another, each a little louder."""
    return together([(gap * n, bell(note, ring) * (0.7 + 0.3 * n / len(notes))) for n, note in enumerate(notes)])


def effects() -> dict[str, tuple[Samples, float]]:
    """Each sound with its peak. Those that can coincide add up to less than full scale."""
    quad = [(0, run([62, 69, 74, 78, 81, 86, 90], 0.042, 0.8)), (0, glide(57, 38, 0.4)), (0.1, breath(0.6, 7000, 0.1) * 0.2)]
    fanfare = [(0, run([69, 74, 78], 0.11, 0.4))] + [(0.36, bell(note, 1.3) * 0.6) for note in (62, 74, 81, 86)]
    return {
        "clear": (echoed(together([(0, run([74, 78, 81, 86], 0.04, 0.45)), (0, breath(0.2, 6000, 0.02) * 0.15)])), 0.34),
        "quad": (echoed(together(quad)), 0.44),
        "spin": (echoed(together([(0, glide(64, 83, 0.2) * 0.8), (0.05, run([76, 83, 81, 88], 0.05, 0.55))])), 0.38),
        "combo": (bell(81, 0.4), 0.14),
        "empty": (together([(0.22, echoed(run([86, 90, 93, 98, 93, 98], 0.06, 0.5)))]), 0.16),
        "warning": (together([(0.06 + 0.16 * n, wood(note, 0.2)) for n, note in enumerate([63, 62])]), 0.16),
        "count": (wood(69, 0.18), 0.16),
        "go": (together([(0, bell(81, 0.4)), (0, wood(74, 0.3))]), 0.18),
        "finish": (echoed(together([(0.12, run([69, 74], 0.13, 0.8))])), 0.2),
        "move": (wood(81, 0.035), 0.06),
        "turn": (together([(0, glide(74, 81, 0.06)), (0, breath(0.03, 3000) * 0.15)]), 0.08),
        "lock": (together([(0, wood(57, 0.08)), (0, breath(0.03, 1500) * 0.3)]), 0.12),
        "drop": (together([(0, glide(55, 36, 0.16)), (0, breath(0.07, 700) * 0.45)]), 0.18),
        "hold": (together([(0, wood(69, 0.08)), (0.05, wood(76, 0.11)), (0, breath(0.1, 2500, 0.03) * 0.2)]), 0.11),
        "level": (together([(0.28, echoed(run([81, 86, 88, 93], 0.08, 0.4)))]), 0.16),
        "over": (echoed(together([(0.17 * n, bell(note, 0.6 + 0.2 * n)) for n, note in enumerate([69, 66, 62, 59, 47])]), 0.13), 0.22),
        "record": (echoed(together(fanfare), 0.11), 0.32),
        "menu": (wood(78, 0.05), 0.08),
    }


def write(folder: Path) -> None:
    for name, (samples, peak) in effects().items():
        save(folder / "sounds" / f"{name}.wav", samples, peak)
