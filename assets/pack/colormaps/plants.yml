# Rows are evenly spaced temperatures from 1 down to 0. Each has the tint with no rain and with most.

grass:
  - ["#c6bc58", "#58c83e"]
  - ["#a6c85a", "#64c246"]
  - ["#9cc266", "#64b852"]
  - ["#94ba74", "#68b066"]
  - ["#8eb482", "#6eae7c"]
  - ["#8ab494", "#7ab090"]
foliage:
  - ["#a8ac3a", "#44b832"]
  - ["#8eba46", "#54b038"]
  - ["#88b450", "#50a442"]
  - ["#7caa60", "#52a058"]
  - ["#74a470", "#589c6c"]
  - ["#70a480", "#62a07c"]
dry_foliage:
  - ["#c89a4e", "#b8702e"]
  - ["#c08846", "#b06434"]
  - ["#9c7c5c", "#8c684c"]
