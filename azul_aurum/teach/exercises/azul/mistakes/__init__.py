"""The wrong rules that people play Azul by, each declared on the step that it replaces."""
