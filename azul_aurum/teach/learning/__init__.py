"""The model of a learner: their answers, the mistakes that those show, and what to ask next.

Start with `learner`, which holds everything that one person has done. `answers` and `answer_log` keep their answers,
`progress` keeps how far they are in each lesson, and `learner_data` turns all of it into JSON.

The other modules work out which wrong rules the learner believes. `skills` lists every combination of wrong rules that
someone might have, and `diagnosis` gives each a probability from the answers. From those probabilities, `choosing`
picks the next question out of the `traps`, `topics` and `streaks` decide when a drill is over, and `explaining` says
how a wrong answer came about.

For example, someone says that three tiles on an Azul floor cost 3, when they cost 4. The *mistake* "flat-floor" (each
tile costs one point) gives just that answer, so its probability rises. A slip would explain it too, so the drill next
asks about another floor on which that mistake goes wrong. If they answer in the same way again and again, the mistake
is *named*: the drill shows it to them, and asks about it until it is gone.

These words have one meaning each:

- A *kind* of question is one thing that can be asked, such as what a floor costs.
- A *topic* is the kinds of question that one drill asks.
- A *procedure* is the way to work out a kind's answer. A *step* here is one part of that, not a page of a lesson.
- A *mistake* is a wrong rule that the course has a name for. Each of its *forms* does one step in one wrong way.
- A *trap* is a position on which a mistake gives a wrong answer.
- A *visit* is how far a learner has got with one widget.
"""
