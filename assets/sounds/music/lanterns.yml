# E flat major. A slow waltz for the evening, which borrows the minor's C flat near its end.
key: Eb F G Ab Bb C D Cb
tempo: 76
beats: 3
sections:
  opening:
    chords: Eb2 Bb2 G3 Bb3 D4 | Ab2 Eb3 G3 C4 Eb4
  theme:
    chords: >
      Eb2 Bb2 G3 Bb3 D4 | Ab2 Eb3 G3 C4 Eb4 | G2 D3 F3 Bb3 D4 | C2 G2 G3 Bb3 Eb4 |
      F2 C3 Ab3 C4 Eb4 | Bb1 F2 Ab3 Bb3 D4 | G2 Eb3 G3 Bb3 Eb4 | Bb1 F2 F3 Bb3 D4 |
      Eb2 Bb2 G3 Bb3 D4 | Ab2 Eb3 G3 C4 Eb4 | G2 D3 F3 Bb3 D4 | C2 G2 G3 Bb3 Eb4 |
      Ab2 Eb3 Ab3 C4 Eb4 | Ab2 Eb3 Ab3 Cb4 F4 | Bb1 F2 Ab3 Bb3 D4 | Eb2 Bb2 G3 Bb3 Eb4
    melody: >
      -:1 G4:1 Bb4:1 | Eb5:2 C5:1 | D5:1.5 C5:.5 Bb4:1 | G4:3 |
      -:1 Ab4:1 C5:1 | F5:2 D5:1 | Eb5:1.5 Bb4:.5 G4:1 | F4:3 |
      -:1 G4:1 Bb4:1 | G5:2 Eb5:1 | F5:1.5 D5:.5 Bb4:1 | C5:2 Eb5:1 |
      Ab5:1.5 G5:.5 Eb5:1 | F5:1.5 Eb5:.5 Cb5:1 | Bb4:1 F5:1 D5:1 | Eb5:3
  window:
    chords: >
      C2 G2 Eb3 G3 D4 | G2 D3 G3 Bb3 D4 | Ab2 Eb3 Ab3 C4 Eb4 | Eb2 Bb2 G3 Bb3 Eb4 |
      F2 C3 Ab3 C4 Eb4 | C2 G2 Eb3 G3 C4 | Ab2 Eb3 G3 C4 Eb4 | Bb1 F2 F3 Bb3 D4
    melody: >
      G5:1 C6:1 G5:1 | Bb5:2 D5:1 | Eb5:1 Ab5:1 Eb5:1 | G5:2 Bb4:1 |
      C5:1 F5:1 Ab5:1 | G5:1.5 F5:.5 Eb5:1 | C5:2 Eb5:1 | F5:3
  close:
    chords: Ab2 Eb3 Ab3 Cb4 F4 | Eb2 Bb2 G3 Bb3 F4
    melody: Ab5:2 F5:1 | G5:3
form:
  - {section: opening, figure: 0 234 -, backing: piano, level: 0.85}
  - {section: theme, figure: 0 234 -, backing: piano, lead: piano, level: 0.9}
  - {section: window, figure: 0 1 2 3 4 -, backing: harp, lead: bell, pad: true}
  - {section: theme, figure: 0 1 23 - 34 -, backing: piano, lead: piano, halo: bell, pad: true}
  - {section: close, figure: 0 1 2 3 4 -, backing: piano, lead: bell, level: 0.75, slowing: 0.3}
