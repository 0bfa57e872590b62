### The headings within a lesson.

section-idea = The idea
section-no-guessing = You never need to guess
section-words = Words that we use
section-one-gap = Look for one gap
section-start = Where to start
section-why = Why it works
section-why-useful = Why they help
section-spot = How to spot it
section-spot-links = How to spot them
section-keep = How to keep them
section-play = When you play
section-next = What comes next
