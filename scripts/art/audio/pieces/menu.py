"""The theme: a piano at a window, in D major. Its first five notes return in Dawn and in the effects."""

from .. import instruments as play
from ..parts import after, arpeggio, at_start, bass, held, hits, into_next, melody, second_voice, soft, swelling
from ..score import Channel, Piece, Section

OPENING = "F#4 A4 B4 E5:3 D5:2 | -:3 r B4 D5 F#5:2 | F#5:3 E5 D5:2 B4:2 | D5:3 E5 C#5:3 r"
QUESTION = f"{OPENING} | F#4 A4 C#5 F#5:3 E5:2 | -:2 D5 E5 F#5:2 A5:2 | G5:3 F#5 E5:2 B4:2 | D5:4 C#5:2 r:2"
ANSWER = f"{OPENING} | F#4 A4 D5 A5:3 F#5:2 | B5:3 A5 F#5:2 D5:2 | E5:3 F#5 E5:2 C#5:2 | D5:6 r:2"
BRIDGE = """r:2 B4 D5 B5:3 A5 | A5:3 E5 E5:4 | r:2 A4 C#5 A5:3 F#5 | F#5:3 D5 D5:4
    | r:2 G4 B4 G5:3 F#5 | F#5:2 E5 D5 A5:4 | Bb5:3 A5 G5:2 E5:2 | D5:3 E5 E5:3 r"""
# A counter-melody, which moves where the tune rests.
CELLO_OPENING = "A3:8 | B3:2 C#4 D4 F#4:4 | D4:4 F#4:2 D4:2 | E4:6 A3:2"
CELLO_QUESTION = f"{CELLO_OPENING} | C#4:4 A3:4 | B3:2 F#4:2 D4:4 | B3:4 G4:4 | E4:5 D4 C#4 B3"
CELLO_ANSWER = f"{CELLO_OPENING} | D4:4 F#4:4 | D4:4 B3:4 | D4:4 C#4:2 G4:2 | F#4:3 E4 D4:2 A3:2"
HINT = "r:8 | r:2 F#5 A5 B5 E6:3 | D6:6 r:2 | r:8"
FAREWELL = """F#5 A5 B5 E6:3 D6:2 | -:4 r:4 | F#5 A5 B5 E6:3 D6:2 | -:2 A5:4 r:2
    | r:2 B4 D5 G5:3 F#5 | -:2 D5:4 r:2 | r:2 E5:2 G5:2 Bb5:2 | A5:6 r:2"""

OPENING_CHORDS = "Dadd9 | Bm7 | Gmaj7 | Asus4 A"
QUESTION_CHORDS = f"{OPENING_CHORDS} | F#m7 | Bm7 | Em7 | Asus4 A"
ANSWER_CHORDS = f"{OPENING_CHORDS} | D/F# | Gmaj7 | Em7 A7 | Dadd9"
BRIDGE_CHORDS = "Gadd9 | A/G | F#m7 | Bm7 | Em7 | D/F# | Gm6 | Asus4 A"

tune = Channel(play.PIANO, 0, reverb=0.35, echo=0.1, gate=1.05)
keys = Channel(play.PIANO, -6, pan=-0.15, reverb=0.35, low=90, gate=1)
left_hand = Channel(play.PIANO, -8, reverb=0.2, low=40, gate=1)
bells = Channel(play.ringing_bell, -9, pan=0.3, reverb=0.5, echo=0.35)
violins = Channel(play.STRINGS, -4, pan=-0.2, reverb=0.5, high=7000, gate=1.03, early=0.06)
cellos = Channel(play.STRINGS, -7, pan=0.3, reverb=0.4, high=6000, gate=1.03, early=0.05)
pad = Channel(play.pad, -11, reverb=0.5, low=160, early=0.08)
low_end = Channel(play.round_bass, -5, reverb=0, low=30)
kick = Channel(play.kick, -9, reverb=0.03, low=30, high=1500, is_kick=True)
rim = Channel(play.RIM, -15, pan=0.1, reverb=0.4)
shaker = Channel(play.SHAKER, -20, pan=-0.35, low=2000, early=0.02)
cymbal = Channel(play.CRASH, -17, pan=0.2, low=500)
swell = Channel(play.riser, -19, reverb=0.6)

broken = arpeggio("1324 3243", "F#4", pedal=True)
pedal_notes = bass("1--- 1--- | 1--- ----", "D2")
walking = bass("1--1 1-5- | 1--1 1-->")
beat = {kick: hits("x..o x... | x..o x..o"), rim: hits("..x. ..x."), shaker: hits("xoxo xoxo xoxo xoxo")}

PIECE = Piece("City Lights", 84, loudness=-18, reverb=2.8, sections=[
    Section("intro", "Gmaj7 | D/F# | Em7 | Asus4 A", (-1, -1), {
        keys: broken, left_hand: bass("1", "D2"), pad: held("A4"), bells: melody(HINT),
    }),
    Section("theme", QUESTION_CHORDS, (-3, -2.5), {
        tune: melody(QUESTION), keys: soft(broken), left_hand: pedal_notes, pad: after(4, held("A4")),
    }),
    Section("answer", ANSWER_CHORDS, (-2.5, -2), {
        tune: melody(ANSWER), keys: broken, pad: held("A4"), low_end: bass("1--- 1-->"),
        kick: hits("x... o..."), shaker: after(4, hits("oxox oxox")),
    }),
    Section("bridge", BRIDGE_CHORDS, (-2.5, 0), {
        **beat, tune: melody(BRIDGE), violins: swelling(second_voice(melody(BRIDGE)), 0.7, 0.95),
        keys: arpeggio("1234 5432 1234 5432", "F#4", pedal=True), pad: held("A4"), low_end: walking,
        swell: into_next(1),
    }),
    Section("whole theme", ANSWER_CHORDS, (0.5, 0), {
        **beat, tune: melody(ANSWER, 1), violins: melody(ANSWER), cellos: melody(CELLO_ANSWER), keys: broken,
        pad: held("A4"), low_end: walking, cymbal: at_start(),
    }),
    Section("farewell", "Bm7 | Gmaj7 | Em9 | D/F# | Em7 | Bm7 | Gm6 | Dadd9/A", (1, -1), {
        tune: soft(melody(FAREWELL)), keys: soft(arpeggio("1.3. 4.2.", "F#4", pedal=True)),
        left_hand: soft(bass("1", "D2")), pad: held("A4"),
    }),
])
