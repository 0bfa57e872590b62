chapter-first-steps = First steps
    .subject = The rules, and three ways to find a digit at once.

lesson-rules = The rules
    .idea = A sudoku is a grid of 81 cells, some of them already filled. Fill the rest so that every row, every column and every 3 by 3 box holds the digits 1 to 9, once each. There is no arithmetic: the digits are only nine different signs.
    .no-guessing = A well-made puzzle has exactly one solution, and each digit can be worked out from the ones before. Write a digit only when you can say why it must be there. This course teaches the reasons, easiest first.
    .words-point-1 = A [given] is a digit that the puzzle starts with. It never changes.
    .words-point-2 = A [house] is any row, column or box. A [line] is a row or a column.
    .words-point-3 = Two cells [see] each other when they share a [house]. They can never hold the same digit.
    .words-point-4 = A cell is named by its row and its column, so [r5c2] is the cell in [r5] and [c2]. Rows are counted from the top, and columns from the left.
    .play = Click a cell and type its digit. If you are stuck, press Hint: each press tells you a little more, and “Learn this” brings you to the lesson for that step.
    .tour-1 = This puzzle starts with some digits [given]. Your task is to fill the empty cells.
    .tour-2 = A row runs across. When it is finished, [r5] will hold each digit from 1 to 9 exactly once.
    .tour-3 = A column runs down. The same rule holds for [c5], and for every other column.
    .tour-4 = The thick borders make nine boxes, numbered left to right and then down. This is [b5]. It needs each digit once, too.
    .tour-5 = Every cell is in one row, one column and one box. The cell in [r5] and [c5] is called [r5c5].
    .tour-6 = Let us solve that cell. Look along [r5]: it has 4, 8, 6, 5, 1 and 3. So [r5c5] must be 2, 7 or 9.
    .tour-7 = Could [r5c5] be 2? No: [c5] already has a 2, in [r8c5].
    .tour-8 = Could [r5c5] be 7? No: [b5] already has a 7, in [r4c6].
    .tour-9 = Only 9 is left, so [r5c5] is 9. That is all there is to sudoku: one sure step at a time.

lesson-full-house =
    .idea = When a row, column or box has just one empty cell, that cell takes the one digit that is missing.
    .why = Every row, column and box holds each digit from 1 to 9. Eight of them are there already, and the ninth has only one cell left.
    .spot-point-1 = Look for a [house], which is any row, column or box, with just one empty cell.
    .spot-point-2 = Count from 1 to 9, finding each digit as you go. The one that you cannot find is the answer.
    .spot-point-3 = After you write a digit, check its row, column and box. One of them may now have just one empty cell.
    .near-miss = With two empty cells, two digits are missing, and counting does not tell you which goes where. You need another reason before you write either.

lesson-hidden-single =
    .idea = Ask “where can this digit go?” If a row, column or box has only one cell left for it, the digit goes there. It is called hidden because other digits may seem to fit in that cell too.
    .why = Every [house] needs every digit. A cell cannot take the digit if it is filled, or if its own row, column or box already has that digit. When only one cell is left, it has to take the digit.
    .spot-point-1 = Pick a digit that is on the board many times.
    .spot-point-2 = Wherever it stands, imagine a pencil stroke through its whole row and its whole column. This is called cross-hatching.
    .spot-point-3 = Look for a box that lacks the digit and has just one empty cell that no stroke crosses.
    .spot-point-4 = When boxes give nothing, ask the same about rows and columns.
    .near-miss = “It fits here” is not a reason. The digit must also fit nowhere else in that row, column or box. If it has two places left, move on and come back later.

lesson-naked-single =
    .idea = Ask “what can go in this cell?” If eight digits are ruled out, the cell takes the ninth.
    .why = The cell has to hold something, and it cannot repeat a digit from its row, its column or its box. Only one digit passes all three tests.
    .spot-point-1 = Choose a cell where a well-filled row and a well-filled column cross.
    .spot-point-2 = Count from 1 to 9, and skip each digit that you find in its row, column or box. If just one is left over, that is the answer.
    .spot-point-3 = If you keep pencil marks, it is a cell with just one mark left.
    .near-miss = Do not stop at the first digit that fits. Count all the way to 9: if a second digit fits too, you cannot fill the cell yet.

lesson-candidates = Pencil marks
    .idea = A [candidate] is a digit that may still go in a cell. When you can find no more digits just by looking, write each cell's candidates in it, small. These pencil marks remember for you what you have already worked out.
    .why-useful = Most techniques from here on do not place a digit. They show that a [candidate] cannot be right, so that you can rub it out. Rub out enough of them, and a cell is left with one digit, or a digit with one place. Either is called a single.
    .keep-point-1 = Write all of a cell's [candidates]. If you forget one, you will later think that you had ruled it out.
    .keep-point-2 = When you place a digit, rub it out of its row, column and box at once.
    .keep-point-3 = After each removal, look for singles again before you try anything harder.
    .tour-1 = The small digits are [candidates]: all that is still possible in each empty cell.
    .tour-2 = Take [r5c2]. Only 2, 7 and 9 are missing from [r5], and its column already has a 9, in [r4c2]. So its [candidates] are 2 and 7.
    .tour-3 = A cell with one [candidate] is a naked single. So [r5c8] is 7.
    .tour-4 = Now rub out the 7s that [r5c8] [sees]: in [r5c2] along the row, and in [r2c8] up the column.
    .tour-5 = That leaves one [candidate] in each, so [r5c2] is 2 and [r2c8] is 8. One removal often opens the way to the next digit.
