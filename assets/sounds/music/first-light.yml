# D major. A rising question, a falling answer, and a bridge in the relative minor.
key: D E F# G A B C#
tempo: 72
beats: 4
sections:
  opening:
    chords: D2 A2 F#3 A3 E4 | G2 D3 B3 D4 F#4
  theme:
    chords: >
      D2 A2 F#3 A3 E4 | C#2 A2 E3 A3 E4 | B1 F#2 D3 A3 D4 | G2 D3 G3 B3 D4 |
      F#2 D3 F#3 A3 D4 | E2 B2 G3 B3 D4 | G2 D3 G3 B3 D4 | A2 E3 A3 C#4 E4
    melody: >
      F#4:1 A4:1 E5:1.5 D5:.5 | C#5:1.5 B4:.5 A4:2 | F#4:1 B4:1 F#5:1.5 E5:.5 | D5:3 -:1 |
      A4:1 D5:1 A5:1.5 F#5:.5 | G5:1.5 F#5:.5 E5:1 B4:1 | D5:1.5 E5:.5 D5:1 B4:1 | A4:3 -:1
  answer:
    chords: >
      D2 A2 F#3 A3 E4 | C#2 A2 E3 A3 E4 | B1 F#2 D3 A3 D4 | G2 D3 G3 B3 D4 |
      E2 B2 G3 B3 D4 | A2 E3 G3 C#4 E4 | G2 D3 G3 B3 D4 | D2 A2 F#3 A3 D4
    melody: >
      F#4:1 A4:1 E5:1.5 D5:.5 | C#5:1.5 D5:.5 E5:2 | F#5:1 A5:1 B5:1.5 F#5:.5 | G5:1.5 F#5:.5 D5:2 |
      B4:1 E5:1 G5:1.5 F#5:.5 | E5:2 A4:1 C#5:1 | E5:1 D5:1 B4:2 | D5:4
  bridge:
    chords: >
      B1 F#2 D3 F#3 B3 | F#2 C#3 F#3 A3 C#4 | G2 D3 G3 B3 D4 | D2 A2 F#3 A3 D4 |
      E2 B2 E3 G3 B3 | B1 F#2 D3 F#3 B3 | G2 D3 G3 B3 D4 | A2 E3 A3 C#4 E4
    melody: >
      -:1 B4:.5 C#5:.5 D5:2 | C#5:1 A4:1 F#4:2 | -:1 G4:.5 A4:.5 B4:2 | A4:1 F#4:1 D4:2 |
      -:1 E4:.5 F#4:.5 G4:1 B4:1 | D5:2 F#5:2 | E5:1.5 D5:.5 B4:1 D5:1 | E5:4
  close:
    chords: G2 D3 B3 D4 F#4 | D2 A2 F#3 A3 E4
    melody: B5:2 G5:2 | F#5:4
form:
  - {section: opening, figure: 0 1 2 3 4 - 3 -, backing: piano, level: 0.8}
  - {section: theme, figure: 0 1 2 - 3 - 2 -, backing: piano, lead: piano, level: 0.85}
  - {section: answer, figure: 0 1 2 3 4 3 2 1, backing: piano, lead: piano, pad: true}
  - {section: bridge, figure: 0 - 12 - 3 - 2 -, backing: piano, lead: flute, pad: true, level: 0.9}
  - {section: answer, figure: 0 1 2 3 4 3 2 1, backing: piano, lead: piano, halo: bell, pad: true}
  - {section: close, figure: 0 1 2 3 4 - - -, backing: piano, lead: bell, level: 0.75, slowing: 0.25}
