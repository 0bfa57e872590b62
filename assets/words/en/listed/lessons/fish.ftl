chapter-fish = Fish
    .subject = When a few rows must take a digit in the same few columns, the other rows cannot have it there.

lesson-x-wing =
    .idea = In each of two rows a digit has only two places, and they are in the same two columns. The four places are the corners of a rectangle. You can cross the digit out of every other cell of those two columns. It works just as well with rows and columns swapped.
    .why = If the first row takes its digit in the left column, the second must use the right one. Otherwise it is the other way round. Either way, each column gets the digit in one of the corners, so no other cell in those columns can have it. The two ways make the X of the name.
    .spot-point-1 = Look at one digit's [candidates] only.
    .spot-point-2 = Find the rows where it has exactly two places, and check whether two such rows use the same columns.
    .spot-point-3 = Then do the same with columns.
    .near-miss = Four corners are not enough. If you start from two rows, neither row may have a third place for the digit. Only the columns may have more, and those are what you cross out.

lesson-swordfish =
    .idea = A swordfish is like an X-wing, but with three rows. In those rows, all of a digit's places lie in the same three columns. You can cross the digit out of those columns in all the other rows. It works just as well with rows and columns swapped.
    .why = Each of the three rows needs the digit, and no two of them can use the same column. So each of the three columns gets its digit from one of these rows, and cannot have it in any other row.
    .spot-point-1 = For one digit, list the rows where it has two or three places.
    .spot-point-2 = Look for three of them that use only three columns in all.
    .spot-point-3 = The digit need not fit in all nine cells where those rows and columns cross. Two in each row will do.
    .near-miss = If you start from three rows, count the columns that their places lie in. If even one place lies in a fourth column, the digit may go there, and you can cross nothing out.

lesson-jellyfish =
    .idea = In four rows, all of a digit's places lie in the same four columns. You can cross the digit out of those columns in all the other rows. As with every [fish], it works just as well with rows and columns swapped.
    .why = The four rows need the digit in four different columns, and have only these four. So each of the four columns gets its digit from one of these rows, and cannot have it in any other row.
    .spot-point-1 = Choose a digit that has been placed once or not at all.
    .spot-point-2 = List the rows where it has at most four places.
    .spot-point-3 = Look for four of them that use only four columns in all. You never need to look for five or more: a smaller [fish] in the other direction always rules out the same [candidates].
    .near-miss = With so many [candidates] it is easy to overlook one. If your four rows have a single place in a fifth column, the digit may go there, and you can cross nothing out.
