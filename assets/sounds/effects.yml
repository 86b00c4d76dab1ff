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
  lava:
    - hiss: {band: [150, 700], attack: 0.01, decay: 0.04}
    - grit: {band: [2000, 6500], count: 24, spread: 0.05, gain: 0.4}
    - bubbles: {band: [220, 520], count: 6, spread: 0.04, gain: 0.8}

# Each gesture is made of every material. A touch is [start, gain, pitch, stretch].
gestures:
  step: {length: 0.32, peak: 0.13, touches: [[0, 1, 1, 1], [0.06, 0.45, 1.15, 0.8]]}
  hit: {length: 0.2, peak: 0.2, touches: [[0, 1, 0.9, 0.7]]}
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
  button:
    length: 0.14
    peak: 0.2
    layers:
      - ring: {modes: [1150, 2500, 3900], decay: 0.005, gain: 0.7}
      - ring: {at: 0.018, modes: [480, 1300], decay: 0.01}
  wood.button:
    length: 0.16
    peak: 0.2
    layers:
      - ring: {modes: [760, 1650], decay: 0.006, gain: 0.6}
      - ring: {at: 0.02, modes: [290, 560, 940], decay: 0.018}

  # Items. These take the item's material.
  pick_up:
    length: 0.16
    peak: 0.15
    layers:
      - glide: {pitches: [420, 1250], decay: 0.028}
      - hiss: {band: [1500, 5000], decay: 0.004, gain: 0.25}
  drop:
    length: 0.24
    peak: 0.12
    layers:
      - hiss: {band: [500, 2200], attack: 0.05, decay: 0.03}
      - glide: {pitches: [520, 240], decay: 0.035, gain: 0.4}
  chew:
    length: 0.22
    peak: 0.19
    layers:
      - hiss: {band: [130, 600], attack: 0.008, decay: 0.028, gain: 0.7}
      - grit: {band: [700, 2600], count: 45, spread: 0.03}
      - grit: {band: [2500, 6500], count: 30, spread: 0.025, gain: 0.4}
  water.chew:
    length: 0.24
    peak: 0.17
    layers:
      - hiss: {band: [700, 2500], decay: 0.003, gain: 0.3}
      - glide: {at: 0.015, pitches: [170, 420], decay: 0.04}
      - bubbles: {at: 0.03, band: [400, 1100], count: 4, spread: 0.04, gain: 0.4}
  eat:
    length: 0.36
    peak: 0.2
    layers:
      - grit: {band: [900, 2600], count: 6, spread: 0.01, gain: 0.3}
      - glide: {at: 0.02, pitches: [330, 120], decay: 0.04}
      - glide: {at: 0.13, pitches: [150, 340], decay: 0.04, gain: 0.7}
  wear_out:
    length: 0.6
    peak: 0.36
    layers:
      - hiss: {band: [1200, 8000], decay: 0.012}
      - ring: {modes: [240, 610, 1270], decay: 0.025, gain: 0.8}
      - glide: {pitches: [1900, 1350], decay: 0.07, gain: 0.3}
      - shards: {at: 0.07, band: [1400, 4500], count: 9, spread: 0.09, gain: 0.4}
  equip:
    length: 0.5
    peak: 0.22
    layers:
      - hiss: {band: [1500, 6000], attack: 0.05, decay: 0.03, gain: 0.3}
      - shards: {at: 0.02, band: [2400, 6500], count: 12, spread: 0.06, gain: 0.45}
      - ring: {at: 0.11, modes: [230, 640, 1180, 2050], decay: 0.05}
  wool.equip:
    length: 0.4
    peak: 0.19
    layers:
      - hiss: {band: [400, 2400], attack: 0.06, decay: 0.035, gain: 0.6}
      - creak: {at: 0.05, band: [350, 1000], rate: [90, 170], length: 0.1, gain: 0.5}
      - hiss: {at: 0.15, band: [90, 450], attack: 0.006, decay: 0.03}
  craft:
    length: 0.36
    peak: 0.2
    touches: [[0, 0.7, 1, 0.8], [0.09, 1, 1.26, 1]]
    layers:
      - ring: {modes: [330, 690, 1180], decay: 0.028}
      - hiss: {band: [900, 4000], decay: 0.006, gain: 0.5}

  # Lids and buckets.
  open:
    length: 0.55
    peak: 0.22
    layers:
      - ring: {modes: [780, 1700, 2900], decay: 0.009, gain: 0.8}
      - creak: {at: 0.04, band: [350, 1100], rate: [45, 130], length: 0.36}
      - ring: {at: 0.02, modes: [140, 260], decay: 0.03, gain: 0.5}
  close:
    length: 0.45
    peak: 0.28
    layers:
      - creak: {band: [350, 1000], rate: [120, 60], length: 0.13, gain: 0.3}
      - ring: {at: 0.14, modes: [105, 205, 370, 640], decay: 0.045}
      - ring: {at: 0.19, modes: [900, 1950], decay: 0.008, gain: 0.4}
  fill:
    length: 0.65
    peak: 0.24
    touches: &rising [[0, 1, 0.75, 1], [0.12, 0.8, 1, 1], [0.24, 0.55, 1.35, 0.8]]
    layers: &water
      - hiss: {band: [450, 2800], attack: 0.04, decay: 0.06, gain: 0.6}
      - bubbles: {band: [380, 1200], count: 12, spread: 0.07}
  pour:
    length: 0.8
    peak: 0.27
    touches: &falling [[0, 0.6, 1.5, 1], [0.1, 1, 1.1, 1.6], [0.26, 0.6, 0.75, 1.5]]
    layers: *water
  lava.fill:
    length: 0.7
    peak: 0.24
    touches: *rising
    layers: &lava
      - hiss: {band: [90, 500], attack: 0.04, decay: 0.07, gain: 0.7}
      - bubbles: {band: [140, 380], count: 5, spread: 0.07}
      - grit: {band: [2500, 7000], count: 25, spread: 0.1, gain: 0.25}
  lava.pour: {length: 0.85, peak: 0.27, touches: *falling, layers: *lava}

  # Fire.
  ignite:
    length: 0.5
    peak: 0.24
    layers:
      - ring: {modes: [2300, 3900, 5600], decay: 0.012, gain: 0.7}
      - grit: {band: [2500, 9000], count: 70, spread: 0.022}
      - hiss: {at: 0.05, band: [150, 900], attack: 0.07, decay: 0.08, gain: 0.45}
  # It lasts as long as TNT's fuse.
  fuse:
    length: 4
    peak: 0.13
    takes: 1
    layers:
      - hiss: {band: [2000, 8000], attack: 0.01, decay: 0.12}
      - hiss: {band: [3200, 8500], attack: 0.1, decay: 30, gain: 0.55}
      - grit: {band: [1200, 6000], count: 700, spread: 2.5, gain: 0.8}
  explode:
    length: 2
    peak: 0.46
    layers:
      - hiss: {band: [300, 6000], decay: 0.05, gain: 0.9}
      - glide: {pitches: [150, 48], decay: 0.16, gain: 0.7}
      - hiss: {band: [60, 700], attack: 0.008, decay: 0.3}
      - hiss: {band: [45, 180], attack: 0.1, decay: 0.55, gain: 0.5}
      - grit: {at: 0.15, band: [500, 3500], count: 130, spread: 0.45, gain: 0.25}

  # Work on the land and about the home.
  fertilize:
    length: 0.55
    peak: 0.17
    layers:
      - hiss: {band: [2000, 7000], attack: 0.03, decay: 0.05, gain: 0.6}
      - grit: {band: [2500, 8000], count: 90, spread: 0.07, gain: 0.7}
      - bubbles: {at: 0.08, band: [1300, 3000], count: 8, spread: 0.1, gain: 0.6}
  work:
    length: 0.42
    peak: 0.27
    layers:
      - ring: {modes: [100, 185], decay: 0.022, gain: 0.8}
      - hiss: {band: [250, 1800], decay: 0.018}
      - hiss: {at: 0.04, band: [300, 1500], attack: 0.07, decay: 0.05, gain: 0.4}
      - grit: {at: 0.04, band: [600, 3200], count: 90, spread: 0.08, gain: 0.6}
  wood.work:
    length: 0.4
    peak: 0.26
    layers:
      - ring: {modes: [210, 400, 720], decay: 0.022}
      - creak: {at: 0.02, band: [700, 3000], rate: [320, 140], length: 0.2, gain: 0.8}
      - grit: {at: 0.03, band: [1500, 5000], count: 40, spread: 0.07, gain: 0.4}
  metal.work:
    length: 0.4
    peak: 0.22
    layers:
      - creak: {band: [1800, 5000], rate: [500, 260], length: 0.22}
      - ring: {modes: [830, 1900, 3100], decay: 0.06, gain: 0.4}
  write:
    length: 0.4
    peak: 0.12
    touches: [[0, 1, 1, 1], [0.1, 0.7, 1.2, 0.7], [0.19, 0.9, 0.9, 1.1]]
    layers:
      - hiss: {band: [1800, 5000], attack: 0.03, decay: 0.015}
      - grit: {band: [2500, 7000], count: 25, spread: 0.025, gain: 0.5}
  # A bell's hum, prime, minor third, fifth and octaves. A second prime, a little sharp, beats with the first.
  ring:
    length: 3
    peak: 0.36
    takes: 1
    layers:
      - tone: {partials: [587, 698, 1175, 880, 1762, 2360, 3150], decay: 0.8}
      - tone: {partials: [294, 590], decay: 1, gain: 0.35}
      - hiss: {band: [1500, 6000], decay: 0.006, gain: 0.5}

  # Tunes.
  advancement:
    length: 1.7
    peak: 0.26
    takes: 1
    layers:
      - tone: {partials: [587.3, 1174.7, 1762], decay: 0.2, gain: 0.7}
      - tone: {at: 0.1, partials: [740, 1480, 2220], decay: 0.2, gain: 0.7}
      - tone: {at: 0.2, partials: [880, 1760, 2640], decay: 0.25, gain: 0.8}
      - tone: {at: 0.34, partials: [1174.7, 2349.3, 3524], decay: 0.42}
      - tone: {at: 0.34, partials: [293.7, 440], decay: 0.45, gain: 0.5}
  wake:
    length: 1.7
    peak: 0.16
    takes: 1
    layers:
      - tone: {at: 0.03, partials: [440, 880], decay: 0.35}
      - tone: {at: 0.28, partials: [587.3, 1174.7], decay: 0.4}
  death:
    length: 2
    peak: 0.38
    takes: 1
    layers:
      - glide: {pitches: [170, 55], decay: 0.13}
      - hiss: {band: [120, 900], decay: 0.06, gain: 0.7}
      - tone: {at: 0.15, partials: [293.7, 587.3, 881], decay: 0.25, gain: 0.5}
      - tone: {at: 0.42, partials: [233.1, 466.2, 699], decay: 0.28, gain: 0.5}
      - tone: {at: 0.72, partials: [146.8, 293.7, 349.2, 440], decay: 0.45, gain: 0.7}
