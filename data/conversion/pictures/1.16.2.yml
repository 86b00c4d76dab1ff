# A new icon for a toast. See README.md.
- {add: gui/toasts, size: [256, 256], box: [216, 20, 20, 20], reused: true, what: the icon for social interactions}
