"""The longer parts of ``World``'s methods, and the array views that it returns."""
