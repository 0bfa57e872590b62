### The page of games.

rename_game_title = Rename Game

## One game.

tile_unreadable = This game cannot be opened
tile_not_begun = Not begun
tile_progress = { $filled_count } of { $count } cells filled
tile_solved = ✓ Solved
tile_not_saved = Not saved
tile_on_the_board = On the board
tile_date = { $day_number } { $month_number ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
    } { $year_number }, { $time_text }
