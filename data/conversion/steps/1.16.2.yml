# From 1.16 to 1.16.2, no file was renamed or removed.
