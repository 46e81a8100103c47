"""`beatwise launch`: stands between a build system and its compiler."""
