"""The course as a whole: the front page, the lessons' outline, progress, handing in and the rule search."""
