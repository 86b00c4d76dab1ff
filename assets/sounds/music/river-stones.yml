# G major, in three. A harp under a flute, with a music box for the middle.
key: G A B C D E F#
tempo: 84
beats: 3
sections:
  opening:
    chords: G2 D3 G3 B3 D4 | G2 E3 G3 C4 E4 | G2 D3 G3 B3 D4 | G2 E3 G3 C4 E4
  theme:
    chords: >
      G2 D3 G3 B3 D4 | F#2 D3 F#3 A3 D4 | E2 B2 G3 B3 E4 | B2 F#3 A3 B3 D4 |
      C3 G3 B3 C4 E4 | B2 D3 G3 B3 D4 | A2 E3 G3 C4 E4 | D2 A2 F#3 A3 D4 |
      G2 D3 G3 B3 D4 | F#2 D3 F#3 A3 D4 | E2 B2 G3 B3 E4 | C3 G3 B3 C4 E4 |
      A2 E3 G3 C4 E4 | D2 A2 F#3 C4 D4 | G2 E3 G3 C4 E4 | G2 D3 G3 B3 D4
    melody: >
      B4:2 D5:1 | A4:2 F#4:1 | G4:1 B4:1 E5:1 | D5:3 |
      E5:1.5 D5:.5 C5:1 | D5:2 G4:1 | C5:1.5 B4:.5 G4:1 | A4:2 -:1 |
      B4:2 D5:1 | F#5:1.5 E5:.5 D5:1 | G5:2 F#5:1 | E5:3 |
      C5:1 E5:1 A4:1 | D5:1.5 C5:.5 A4:1 | G4:1.5 A4:.5 C5:1 | B4:2 -:1
  pool:
    chords: >
      E2 B2 G3 B3 F#4 | C3 G3 B3 E4 G4 | G2 D3 G3 B3 D4 | D2 A2 F#3 A3 E4 |
      E2 B2 G3 B3 F#4 | C3 G3 B3 E4 G4 | A2 E3 G3 B3 C4 | A2 E3 G3 C4 E4 |
      D2 A2 G3 A3 D4 | D2 A2 F#3 A3 D4
    melody: >
      B5:1 G5:1 E5:1 | B5:2 G5:1 | D6:1 B5:1 G5:1 | A5:3 |
      B5:1 G5:1 E5:1 | E6:2 D6:1 | C6:1 B5:1 A5:1 | E5:2 G5:1 | A5:3 | F#5:2 -:1
  close:
    chords: G2 D3 G3 B3 D4 | G2 E3 G3 C4 E4 | G2 D3 A3 B3 D4
    melody: D6:2 B5:1 | C6:2 E5:1 | G5:3
form:
  - {section: opening, figure: 0 1 2 3 4 3, backing: harp, level: 0.85}
  - {section: theme, figure: 0 1 2 3 4 3, backing: harp, lead: flute}
  - {section: pool, figure: 0 - 2 - 34 -, backing: harp, lead: bell, pad: true, level: 0.9}
  - {section: theme, figure: 0 1 3 2 4 2, backing: harp, lead: piano, halo: bell, pad: true}
  - {section: close, figure: 0 1 2 3 4 -, backing: harp, lead: bell, level: 0.8, slowing: 0.3}
