"""Convert work that older releases stored. Each module is named for the format and the version that it reads."""
