# From 1.17 to 1.18. ../../README.md explains the keys.

obsolete: |
  particles/*
shaders_changed: true
