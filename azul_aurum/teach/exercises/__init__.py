"""Exercises as data: walks, questions, challenges and drills, with the mistakes that they diagnose.

A *walk* is a series of captioned pictures. A *question* has one right answer, which the rules work out. A *challenge*
is a goal to reach by playing, and a *drill* asks questions on a topic until it is mastered.

`model` and `challenges` define these, and `making` builds them from notation. Each game's folder lists what it offers
in a `Syllabus`, in its `__init__.py`, and declares its mistakes with the tools in `procedures`.
"""
