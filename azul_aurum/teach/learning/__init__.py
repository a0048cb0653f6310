"""The learner: their answers, what those show, and what to ask next."""
