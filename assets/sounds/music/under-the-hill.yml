# A Dorian: minor, with a bright sixth. Slow, low and spacious.
key: A B C D E F# G
tempo: 58
beats: 4
sections:
  opening:
    chords: A1 E2 E3 B3 C4 | A1 A2 F#3 A3 D4
  theme:
    chords: >
      A1 E2 E3 A3 C4 | A1 A2 F#3 A3 D4 | A1 E2 E3 G3 C4 | E2 B2 G3 B3 D4 |
      C2 G2 E3 G3 B3 | G2 D3 G3 B3 D4 | D2 A2 F#3 A3 E4 | A1 E2 E3 A3 C4
    melody: >
      E4:1 A4:1 B4:.5 C5:1.5 | A4:1 F#4:3 | E4:1 A4:1 C5:.5 E5:1.5 | D5:1 B4:3 |
      E5:1.5 D5:.5 B4:1 G4:1 | B4:1.5 A4:.5 G4:1 D4:1 | F#4:2 A4:1 B4:1 | A4:3 -:1
  cavern:
    chords: >
      C2 G2 E3 G3 D4 | D2 A2 F#3 A3 D4 | E2 B2 G3 B3 E4 | B1 F#2 D3 A3 D4 |
      C2 G2 E3 G3 B3 | D2 A2 F#3 A3 D4 | E2 B2 E3 A3 B3 | E2 B2 E3 G3 B3
    melody: >
      G5:3 E5:1 | F#5:2 A5:2 | B5:3 G5:1 | F#5:2 D5:2 |
      E5:1 G5:1 B5:2 | A5:1.5 F#5:.5 D5:2 | E5:4 | B4:3 -:1
  close:
    chords: A1 A2 F#3 A3 D4 | A1 E2 E3 B3 C4
    melody: F#5:2 D5:2 | E5:4
form:
  - {section: opening, figure: 01 - 2 3 4 - - -, backing: piano, pad: true, level: 0.85}
  - {section: theme, figure: 01 - 234 -, backing: piano, lead: piano, level: 0.9}
  - {section: cavern, figure: 0 1 2 - 3 - 4 -, backing: harp, lead: bell, pad: true}
  - {section: theme, figure: 0 1 2 3 4 - 3 -, backing: piano, lead: flute, pad: true}
  - {section: close, figure: 01 - 2 3 4 - - -, backing: piano, lead: bell, level: 0.75, slowing: 0.2}
