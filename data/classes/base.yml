Block: {}
