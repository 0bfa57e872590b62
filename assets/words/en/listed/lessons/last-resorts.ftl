chapter-last-resorts = When no pattern is left
    .subject = Suppose something, follow it carefully, and see where it ends.

lesson-contradiction =
    .idea = Take a cell with two [candidates], and suppose one of them. Follow what it forces. If you reach something impossible, the cell must be the other digit.
    .why = A true digit can force only true digits. So if it leads to a cell with no [candidate], or a [house] with no place for a digit, it was false. This is proof, not a guess: you write nothing in until you have the contradiction.
    .spot-point-1 = Choose a two-[candidate] cell whose digits affect many others.
    .spot-point-2 = Follow the singles lightly, in another [colour].
    .spot-point-3 = If you just run out of moves, you have learned nothing. Rub it out and try another.
    .near-miss = Every move on the way must be forced. Overlook one [candidate], and you reach a [dead end] that is not really there.

lesson-tautology =
    .idea = Take a cell with two [candidates], and follow each in turn. If both lead to the same result somewhere else, that result is true.
    .why = The cell must be one digit or the other. You do not need to know which, since both roads end in the same place.
    .spot-point-1 = Follow the singles from the first [candidate] in one [colour], and from the second in another.
    .spot-point-2 = Look for a cell that gets the same digit in both [colours].
    .spot-point-3 = Look also for a [candidate] that both [colours] remove.
    .near-miss = The two cases must be the only ones, and each move in them forced. A choice that you overlooked is a third road, which may end elsewhere.

lesson-pattern-overlay =
    .idea = In the finished grid, one digit's nine cells make a pattern with one in each row, column and box. List every such pattern that its [candidates] still allow. A candidate that is in none of them can go.
    .why = The true pattern is somewhere on your list. So a cell that no pattern uses cannot hold the digit, and a cell that all of them use must.
    .spot-point-1 = Choose a digit with few [candidates] left.
    .spot-point-2 = Start in the [house] where it has fewest places, and try each in turn.
    .spot-point-3 = Tick the cells of every pattern that you can complete.
    .near-miss = The list must be complete. Miss one [candidate] and you miss the patterns through it, perhaps the true one.

lesson-nishio =
    .idea = Suppose that a digit goes in a certain cell, and follow that digit alone. If some [house] is left with no place for it, the [candidate] was false.
    .why = The digit must appear in every row, column and box. A placement that makes this impossible cannot be right, whatever the other digits do.
    .spot-point-1 = Look at one digit's [candidates] only.
    .spot-point-2 = Suppose one, cross out those that it [sees], and place any hidden singles that appear.
    .spot-point-3 = Carry on until a [house] is empty, or nothing more is forced.
    .near-miss = A [house] is forced only when it has one place left, and broken only when it has none. One overlooked place makes the contradiction false.

lesson-cell-forcing-chain =
    .idea = Follow a [chain] from each [candidate] of one cell. If all the chains reach the same conclusion, it is true.
    .why = The cell takes one of its [candidates], so one of the [chains] really happens. They all agree, so it does not matter which.
    .spot-point-1 = Look for a [chain] that would work but for a third [candidate] in one cell.
    .spot-point-2 = Start a separate [chain] from that [candidate].
    .spot-point-3 = Steer it towards the same target.
    .near-miss = Every [candidate] of the cell needs its [chain], and every link must hold. If one case is left out, it may be the true one.

lesson-house-forcing-chain =
    .idea = Follow a [chain] from each place that a digit has in one [house]. If all the chains reach the same conclusion, it is true.
    .why = The [house] must have the digit in one of those places. Whichever it is, its [chain] leads to the conclusion.
    .spot-point-1 = Look for a [chain] that needs a [strong link] in a [house] with three places.
    .spot-point-2 = Treat the third place like a [fin]: ask what follows if it is true.
    .spot-point-3 = If it removes the same target, you are done.
    .near-miss = Count the digit's places in the [house], and the choices at every link. A case that you did not follow proves nothing.

lesson-forcing-net =
    .idea = In a [chain], each move follows from the one before. In a net, a move may rest on several earlier ones: a cell can lose one [candidate] here and another there. Suppose a candidate and follow everything that it forces, to a contradiction or to a result that all cases share.
    .why = Each move is an ordinary deduction, made on a board where the [supposition] holds. If that board breaks, the supposition was false.
    .spot-point-1 = Choose a [candidate] that would remove many others, in cells with few candidates.
    .spot-point-2 = Work on a copy, and write down each move with its reason.
    .spot-point-3 = Then go backwards from the end, and keep only the moves that you needed.
    .near-miss = A net is only as good as its weakest move. A single cell that still had two choices makes all that follows a guess.

lesson-nested-forcing-net =
    .idea = In the very hardest puzzles, a [supposition] runs out of forced moves before it breaks. Then make a second supposition inside the first. If the inner one fails, remove its [candidate], and carry on with the outer one.
    .why = The inner argument is a sound proof on the board where the outer [supposition] holds. Its result may be used there, and only there. If the outer supposition fails in the end, it is false on the real board.
    .spot-point-1 = You will not spot this at a glance, and no newspaper puzzle needs it.
    .spot-point-2 = Keep an outline: what you are supposing, and what each inner argument has shown.
    .spot-point-3 = When you leave a [supposition], forget everything that rested on it.
    .near-miss = With so many moves, one overlooked [candidate] is the usual fault. It turns an open case into a false [dead end].
