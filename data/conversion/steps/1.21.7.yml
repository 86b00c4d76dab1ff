# From 1.21.6 to 1.21.7, no file was renamed or removed.
