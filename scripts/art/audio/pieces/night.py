"""Levels 4 to 6: neon and traffic, in B minor, on synthesisers. Its tunes share a rhythm of 3 + 3 + 2."""

from .. import instruments as play
from ..parts import after, arpeggio, at_start, bass, fill, held, hits, into_next, melody, second_voice, soft, swelling
from ..score import Channel, Piece, Section

VERSE = """F#4:3 B4:3 C#5:2 | D5:3 C#5 B4:2 F#4:2 | G4:3 B4:3 D5:2 | F#5:6 r:2
    | E5:3 D5:3 B4:2 | G4:3 A4 B4:2 D5:2 | C#5:3 A4:3 F#4:2 | B4:4 A#4:2 r:2"""
REPLIES = "r:8 | r:8 | r:8 | r:3 B5 A5 F#5 D5:2 | r:8 | r:8 | r:8 | r:4 F#5 E5 C#5:2"
RISE = "G4:2 B4:2 E5:4 | A4:2 C#5:2 F#5:4 | B4:2 D5:2 G5:4 | A5:4 r E5 F#5 A5"
HOOK = """B5:3 A5:3 F#5:2 | E5:2 F#5 A5:2 E5:3 | F#5:3 E5:3 D5:2 | A4:4 r D5 F#5 A5
    | B5:3 A5:3 D6:2 | C#6:2 B5 A5:2 E5:3"""
CHORUS = f"{HOOK} | F#5:3 A5:3 E5:2 | F#5:4 r E5 F#5 A5"
CHORUS_HOME = f"{HOOK} | G5:2 F#5 E5:2 C#5:3 | B4:6 r:2"

VERSE_CHORDS = "Bm7 | Bm7 | Gadd9 | Gmaj7 | Em7 | Em7 | F#m7 | F#7sus4 F#7"
RISE_CHORDS = "Em7 | F#m7 | Gadd9 | Asus4 A"
HOOK_CHORDS = "Gmaj7 | A | Bm7 | D/F# | Gmaj7 | A"
CHORUS_CHORDS = f"{HOOK_CHORDS} | F#m7 | Bm7"
HOME_CHORDS = f"{HOOK_CHORDS} | Em7 F#m7 | Bm"

lead = Channel(play.lead, 0, reverb=0.3, echo=0.25, low=200, gate=0.92)
under = Channel(play.lead, -8, pan=-0.35, reverb=0.35, low=200, high=3000, gate=0.92)
bells = Channel(play.ringing_bell, -6, pan=0.25, reverb=0.45, echo=0.35)
piano = Channel(play.PIANO, -1, reverb=0.5, echo=0.25, gate=1.05)
arp = Channel(play.pluck, -8, pan=0.3, echo=0.4, duck=0.3, low=200)
pad = Channel(play.pad, -6, reverb=0.4, duck=0.55, low=160, early=0.05)
low_end = Channel(play.synth_bass, -2.5, reverb=0, duck=0.4, low=35, gate=0.8)
drone = Channel(play.round_bass, -7, reverb=0, low=30)
kick = Channel(play.kick, -4, reverb=0, low=30, is_kick=True)
snare = Channel(play.POWER_SNARE, -7, reverb=0.4, high=9000)
toms = Channel(play.POWER_KIT, -7, reverb=0.35, low=60, gate=2)
hat = Channel(play.HAT, -17, pan=-0.3, reverb=0.1, low=2000)
open_hat = Channel(play.open_hat, -17, pan=0.25, reverb=0.1)
cymbal = Channel(play.CRASH, -14, pan=-0.2, low=500)
swell = Channel(play.riser, -15, reverb=0.6)

running = arpeggio("1346 1346 1346 4364", "A4")
verse = {
    pad: held("F#4"),
    low_end: bass("1111 1111 | 1111 115>"),
    kick: hits("X... X... | X... X..o"),
    snare: hits("..x. ..x."),
    hat: hits("oxox oxox"),
}
chorus = {
    pad: held("B4"),
    arp: running,
    low_end: bass("1818 1818 | 1818 185>"),
    kick: hits("XXXX"),
    snare: hits("..X. ..X."),
    hat: hits("xo.o xo.o xo.o xo.o"),
    open_hat: hits(".x.x .x.x"),
    cymbal: at_start(),
}
rise = Section("rise", RISE_CHORDS, (-4, -0.5), {
    lead: melody(RISE), pad: held("A4"), arp: swelling(running, 0.8, 1.1), low_end: bass("1111 1111"),
    kick: hits("XXXX", last="XXX."), snare: swelling(hits("..x. ..x. | ..x. ..x. | x.x. x.x.", last="xxxx ...."), 0.7, 1),
    toms: fill("r:8 D3 D3 C3 C3 A2 A2 F2:2"), swell: into_next(2),
})
whole_chorus = {
    **chorus, lead: melody(CHORUS_HOME), under: second_voice(melody(CHORUS_HOME)), bells: soft(melody(CHORUS_HOME, 1)),
}

PIECE = Piece("Night", 116, reverb=2.4, sections=[
    Section("intro", "Bm7 | Bm7 | Gmaj7 | F#m7", (-2, -1.5), {
        arp: swelling(running, 0.8, 1.05), pad: held("F#4"), drone: bass("1"), hat: after(2, hits("oxox oxox")),
        cymbal: soft(at_start()), swell: into_next(1),
    }),
    Section("verse", VERSE_CHORDS, (-3, -3), {**verse, lead: soft(melody(VERSE))}),
    Section("second verse", VERSE_CHORDS, (-3, -2.5), {
        **verse, lead: melody(VERSE), bells: melody(REPLIES), arp: soft(running), hat: hits("xoxo xoxo xoxo xoxo"),
    }),
    rise,
    Section("chorus", CHORUS_CHORDS, (-0.5, -0.5), {**chorus, lead: melody(CHORUS)}),
    Section("second chorus", HOME_CHORDS, (0, 0), whole_chorus),
    Section("empty street", VERSE_CHORDS, (-4.5, -3.5), {
        piano: melody(VERSE), bells: soft(melody(REPLIES)), pad: soft(held("F#4")), drone: bass("1"),
        arp: after(4, soft(arpeggio("1346 1346", "A4"))), cymbal: soft(at_start()),
    }),
    rise,
    Section("last chorus", HOME_CHORDS, (0.5, 0), whole_chorus),
])
