chapter-locked-candidates = Where a box meets a line
    .subject = Even before you know exactly where a digit goes, you can rule it out of other cells.

lesson-pointing =
    .idea = Sometimes you cannot tell where a digit goes in a box, but all its places there lie in one row or one column. We say that the box “points” along that [line]. You can cross the digit out of the rest of the line, outside the box.
    .why = The box must have the digit somewhere. Whichever of those places gets it, the [line] gets it too. A line holds each digit only once, so its cells outside the box cannot have that digit.
    .spot-point-1 = Take one digit and look at it box by box.
    .spot-point-2 = Look for two or three places that stand in a straight [line], with no other place in the box.
    .spot-point-3 = Follow the [line] out of the box. Cross out that digit wherever you meet it as a [candidate].
    .near-miss = Every place in the box must be on the [line]. If there is another place off the line, the digit may go there, and you learn nothing about the line.

lesson-claiming =
    .idea = This is pointing the other way round. Sometimes all of a digit's places in a row or column lie in one box. We say that this [line] “claims” the digit. You can cross the digit out of the other six cells of that box.
    .why = The [line] must have the digit somewhere, and wherever that is, it is inside the box. A box holds each digit only once, so its six other cells cannot have that digit.
    .spot-point-1 = Take one digit and run your eye along each row, then each column.
    .spot-point-2 = Stop when all its places in that row or column are in one box.
    .spot-point-3 = Cross out that [candidate] in the other cells of the box.
    .near-miss = Check the whole [line], to its far end. If the digit has another place there, in another box, it may go there. Then you can cross nothing out.

lesson-direct-pointing =
    .idea = You can use pointing without writing a single pencil mark. Suppose that a digit's places in a box all lie in one row or column. Then it [blocks] the rest of that [line], just as if you had written it in. That may leave it only one place in another box.
    .why = Wherever the digit ends up in the first box, it is on that [line], so the second box cannot have it on the same line. If the second box has just one other place for the digit, it goes there.
    .spot-point-1 = Pick a digit, and cross-hatch: rule out every row and column that already has it.
    .spot-point-2 = When a box is left with two or three places in a [line], imagine the digit is already there.
    .spot-point-3 = Follow that [line] into the other two boxes, and count the digit's places there again.
    .near-miss = Two things must be true. The first box must have no place for the digit off the [line], and the second box must have exactly one. An extra place in either box leaves you guessing.

lesson-direct-claiming =
    .idea = Claiming, too, can hand you a digit with no pencil marks. Suppose that a row can take a digit only inside one box. The other two rows through that box must then take the digit outside it, and one of them may have only one place left. Columns work in the same way.
    .why = The box can hold the digit only once, and the first [line] has claimed it. So the line beside it cannot have the digit in that box. If that leaves it one place, the digit goes there.
    .spot-point-1 = Look at three rows, or three columns, that pass through the same boxes.
    .spot-point-2 = Find a [line] where a digit fits in only one box.
    .spot-point-3 = Count that digit's places in the other two [lines], leaving that box out.
    .near-miss = If the first [line] has a place in another box, it claims nothing. If the second line has two places outside the box, you cannot choose between them.
