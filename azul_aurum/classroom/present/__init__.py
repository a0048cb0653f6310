"""The lessons without their code, a step to a screen, for a projector or for pupils' own browsers."""
