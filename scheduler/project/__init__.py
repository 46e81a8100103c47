"""`beatwise.toml`: the outputs of a project, how to make them, and how to check them."""
