words: {}
