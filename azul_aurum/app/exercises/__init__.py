"""What a lesson asks the learner to do: walk-throughs, questions, challenges, drills and odds."""
