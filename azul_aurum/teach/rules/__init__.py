"""Every rule as a short answer, and the search that finds it.

The answers are data, in azul.toml and aurum.toml. The table aids and docs/rules.md are made from them too.
"""
