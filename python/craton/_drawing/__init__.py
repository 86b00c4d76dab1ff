"""Maps, rendered pictures, glTF models, and a world's view in a notebook."""
