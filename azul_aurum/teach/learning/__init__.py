"""The model of a learner: their answers, the mistakes that those show, and what to ask next.

Start with `learner`, which holds everything that one person has done. `answers` and `answer_log` keep their answers,
`progress` keeps how far they are in each lesson, and `learner_data` turns all of it into JSON.

The other modules work out which wrong rules the learner believes. `skills` lists every combination of wrong rules that
someone might have, and `diagnosis` gives each a probability from the answers. From those probabilities, `choosing`
picks the next question out of the `traps`, `topics` and `streaks` decide when a drill is over, and `explaining` says
how a wrong answer came about.
"""
