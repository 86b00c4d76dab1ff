# Recipes for the effects; docs/sound.md explains the layers. Times are seconds, and pitches Hz.

# What one touch of each material sounds like.
materials:
  stone:
    - ring: {modes: [150, 390, 730], decay: 0.016, gain: 0.8}
    - hiss: {band: [700, 3200], decay: 0.012}
    - grit: {band: [1500, 6000], count: 14, spread: 0.03, gain: 0.35}
  wood:
    - ring: {modes: [175, 310, 520, 870, 1340], decay: 0.035}
    - hiss: {band: [300, 1800], decay: 0.012, gain: 0.6}
  grass:
    - ring: {modes: [95], decay: 0.02, gain: 0.45}
    - hiss: {band: [900, 4500], attack: 0.014, decay: 0.032, gain: 0.5}
    - grit: {band: [2000, 7000], count: 90, spread: 0.045, gain: 0.6}
  leaves:
    - hiss: {band: [1800, 6500], attack: 0.025, decay: 0.04, gain: 0.5}
    - grit: {band: [2500, 8000], count: 70, spread: 0.06}
  dirt:
    - ring: {modes: [90, 170], decay: 0.022, gain: 0.8}
    - hiss: {band: [150, 900], attack: 0.005, decay: 0.026}
    - grit: {band: [600, 2800], count: 40, spread: 0.04, gain: 0.4}
  gravel:
    - ring: {modes: [110], decay: 0.018, gain: 0.35}
    - grit: {band: [400, 1800], count: 45, spread: 0.05}
    - grit: {band: [1500, 5500], count: 80, spread: 0.06, gain: 0.7}
  sand:
    - hiss: {band: [120, 500], attack: 0.008, decay: 0.022, gain: 0.5}
    - hiss: {band: [1100, 4800], attack: 0.03, decay: 0.04, gain: 0.7}
    - grit: {band: [3000, 8000], count: 260, spread: 0.06, gain: 0.3}
  snow:
    - hiss: {band: [140, 600], attack: 0.012, decay: 0.035, gain: 0.6}
    - creak: {band: [700, 2200], rate: [260, 120], length: 0.13}
    - grit: {band: [1200, 3800], count: 110, spread: 0.05, gain: 0.4}
  mud:
    - hiss: {band: [110, 650], attack: 0.01, decay: 0.035}
    - bubbles: {band: [280, 900], count: 7, spread: 0.05, gain: 0.7}
    - grit: {band: [1200, 3500], count: 16, spread: 0.06, gain: 0.25}
  glass:
    - ring: {modes: [1480, 2610, 4130, 5900], decay: 0.022, gain: 0.6}
    - ring: {modes: [210, 480], decay: 0.012, gain: 0.7}
    - hiss: {band: [2000, 7000], decay: 0.005, gain: 0.6}
  wool:
    - hiss: {band: [90, 420], attack: 0.012, decay: 0.035}
    - hiss: {band: [600, 2200], attack: 0.02, decay: 0.03, gain: 0.12}
  metal:
    - ring: {modes: [415, 1090, 1730, 2570, 3810], decay: 0.075, gain: 0.7}
    - ring: {modes: [140], decay: 0.018, gain: 0.6}
    - hiss: {band: [1500, 6000], decay: 0.006, gain: 0.7}
  water:
    - hiss: {band: [500, 3500], attack: 0.025, decay: 0.05, gain: 0.6}
    - bubbles: {band: [450, 1900], count: 14, spread: 0.08}

# Each gesture is made of every material. A touch is [start, gain, pitch, stretch].
gestures:
  step: {length: 0.32, peak: 0.13, touches: [[0, 1, 1, 1], [0.06, 0.45, 1.15, 0.8]]}
  place: {length: 0.3, peak: 0.3, touches: [[0, 1, 0.82, 1.1]]}
  break:
    length: 0.5
    peak: 0.34
    touches: [[0, 1, 0.75, 1.5], [0.04, 0.7, 1.1, 1.2], [0.1, 0.45, 0.95, 1], [0.17, 0.25, 1.3, 1],
      [0.25, 0.12, 1.5, 0.8]]

# Sounds of their own. One named material.gesture replaces that material's.
sounds:
  glass.break:
    length: 0.7
    peak: 0.32
    layers:
      - hiss: {band: [1500, 8000], decay: 0.03}
      - ring: {modes: [320, 900], decay: 0.015, gain: 0.5}
      - shards: {band: [2000, 7500], count: 34, spread: 0.12, gain: 0.9}
  use:
    length: 0.2
    peak: 0.22
    layers:
      - ring: {modes: [620, 1450, 2300], decay: 0.008, gain: 0.6}
      - ring: {at: 0.05, modes: [420, 1020, 1900], decay: 0.014}
  wood.use:
    length: 0.42
    peak: 0.26
    layers:
      - ring: {modes: [900, 2100], decay: 0.007, gain: 0.4}
      - creak: {at: 0.02, band: [450, 1300], rate: [70, 150], length: 0.17, gain: 0.4}
      - ring: {at: 0.19, modes: [130, 250, 440, 760], decay: 0.035}
  metal.use:
    length: 0.6
    peak: 0.26
    layers:
      - creak: {band: [900, 2400], rate: [210, 330], length: 0.15, gain: 0.3}
      - ring: {at: 0.15, modes: [160, 370, 980, 1610, 2480], decay: 0.08}
  splash:
    length: 1.1
    peak: 0.36
    layers:
      - bubbles: {band: [130, 260], count: 3, spread: 0.03, gain: 0.6}
      - hiss: {band: [400, 5500], attack: 0.02, decay: 0.14}
      - bubbles: {at: 0.06, band: [450, 2600], count: 70, spread: 0.22, gain: 0.55}
  swim:
    length: 0.7
    peak: 0.13
    layers:
      - hiss: {band: [250, 1900], attack: 0.14, decay: 0.09}
      - bubbles: {at: 0.08, band: [350, 1400], count: 18, spread: 0.14, gain: 0.7}
  hurt:
    length: 0.3
    peak: 0.38
    layers:
      - ring: {modes: [105, 190, 330], decay: 0.05}
      - hiss: {band: [200, 1200], decay: 0.028, gain: 0.8}
      - grit: {band: [900, 3000], count: 8, spread: 0.012, gain: 0.5}
  fizz:
    length: 0.9
    peak: 0.2
    layers:
      - hiss: {band: [3000, 9000], attack: 0.02, decay: 0.18}
      - grit: {band: [1500, 7000], count: 60, spread: 0.2, gain: 0.6}
  click:
    length: 0.1
    peak: 0.18
    takes: 1
    layers:
      - ring: {modes: [660, 1320, 2350], decay: 0.012}
