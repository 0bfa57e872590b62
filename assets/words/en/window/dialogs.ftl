### The boxes that open over the window.

dialog_open = Open
dialog_close = Close
dialog_cancel = Cancel
dialog_rename = Rename
dialog_name_field = Name

## New Puzzle.

new_puzzle_title = New Puzzle
new_puzzle_by_grade = By grade
new_puzzle_by_technique = By technique
new_puzzle_grade = Grade
new_puzzle_needs = It needs a technique such as { OR($technique_names) }.
new_puzzle_hardest = The hardest technique that it needs
new_puzzle_more_kinds = Killers, other rules and smaller grids
new_puzzle_kind = Size and rules
new_puzzle_clues = Lines, dots and other clues
new_puzzle_no_clues = Add lines or dots
new_puzzle_with_clues = { $rule_names }
new_puzzle_many_clues = { $count } kinds of clue
new_puzzle_symmetry = Symmetry of the printed digits
new_puzzle_make = Make It

## The calendar.

calendar_title = A Puzzle a Day
calendar_streak = { $count ->
    [0] Solve a day's puzzle of any kind to tick that day. You can catch up on one that you missed.
    [one] Your streak is one day. Solve the next day's puzzle to keep it going.
   *[other] Your streak is { $count } days in a row.
    }
calendar_month = { $number ->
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
   *[other] December
    } { $year_number }
calendar_weekday = { $number ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
   *[other] Sun
    }
calendar_earlier = Earlier month
calendar_later = Later month
calendar_day = { $is_solved ->
    [yes] { $date_text }, solved
   *[no] { $date_text }
    }

## Print Sheet. Each choice follows its label.

print_form_title = Print Sheet
print_form_what = Print
print_form_lesson = This lesson
print_form_puzzle = This puzzle
print_form_position = As it stands
print_form_new = New puzzles
print_form_collection = The collection
print_form_kind = Level
print_form_kind_spoken = Kind of puzzle
print_form_size = Size
print_form_rules = Rules
print_form_how_many = How many
print_form_how_many_spoken = Number of puzzles
print_form_paper = Paper
print_form_a4 = A4
print_form_letter = Letter
print_form_per_page = On a page
print_form_heading = Heading
print_form_heading_spoken = Heading of each page
print_form_usual_heading = Sudoku
print_form_unprintable = Some of these letters cannot be printed, and will show as squares.
print_form_extras = Add
print_form_answers = Answer pages
print_form_worked = Worked solutions
print_form_worked_help = Worked solutions show each key step with a diagram, for a class.
print_form_show = Show
print_form_name_line = Name line
print_form_ratings = Ratings
print_form_footer = Footer
print_form_preview = The first page
print_form_save = Save PDF…

## Techniques.

techniques_title = Techniques
techniques_help = The teacher uses only the techniques that are switched on. If you drag them into your own order, it takes the first that works. This changes no puzzle's rating.
techniques_numbers = The number beside each says how hard it is, from 1.0 for the easiest.
techniques_switched_off = Switched off
techniques_older_names = Also called { OR($names) }
techniques_try_earlier = Try { $technique_name } earlier
techniques_try_later = Try { $technique_name } later
techniques_drag = Drag { $technique_name }

## Profiles.

profile_add_title = New Profile
profile_add_help = Each profile has its own progress. Games and settings are shared.
profile_add_child_title = New Profile for a Child
profile_add_child_help = The teacher speaks simply, leaves out the ratings, and gives a star for each puzzle that the child solves. What is the child's name?
profile_add_button = Add
profile_rename_title = Rename Profile
profile_rename_help = The progress stays as it is.
profile_reset_title = Reset Progress
profile_reset_help = This starts the course afresh for { $profile_text }. Games and other profiles are not touched.
profile_reset_button = Reset
profile_remove_title = Remove Profile
profile_remove_help = This removes { $profile_text } and their progress. Games and other profiles are not touched.
profile_remove_button = Remove

## Statistics.

plot_title = Statistics
plot_no_games = Times and hints appear here once you have solved a puzzle, with at least half of its digits your own.
plot_no_techniques = Techniques appear here as you learn them, in the course or by using them in games.
plot_pace = Your pace
plot_pace_help = Each dot is your time as a percentage of a regular solver's on that puzzle, so easy and hard ones compare. Lower is quicker.
plot_pace_now = Lately you have taken { $number }%.
plot_pace_before = { $is_quicker ->
    [yes] You are getting quicker: before that it was { $number }%.
   *[no] Before that it was { $number }%.
    }
plot_times = Minutes by grade
plot_times_help = Each dot is a game, with the newest at the right.
plot_usual_time = { $grade_name } usually takes you { $minute_count } min { $second_count } s.
plot_hints = Hints in each game
plot_hints_help = You solved { $unaided_count } of { $count } game{ S($count) } with no hint.
plot_game = Game { $number }
plot_techniques = Techniques learned, by the day
plot_techniques_help = You have learned { $count } so far. The newest is { $technique_name }.
plot_today = Today

## The pages of the user's guide.

guide_title = User's Guide
guide_playing = Playing
guide_coach = The coach
guide_course = The course
guide_pictures = Pictures

## Choosing a puzzle from a collection.

collection_title = Choose a Puzzle
collection_order = Order
collection_as_in_file = As in the file
collection_easiest_first = Easiest first
collection_hardest_first = Hardest first
collection_grade = Grade
collection_unsolved = Not yet solved
collection_number = Go to puzzle (1 to { $count })
collection_previous_page = Previous page
collection_next_page = Next page
collection_none_yet = None so far.
collection_none = No puzzle here fits.
collection_any_grade = Any grade
collection_page = { $first_number } to { $last_number }
collection_listed = { $count } listed
collection_rated = Rated { $rated_count } of { $count }
collection_rating = { $grade_name }, rated { $rating_text }
collection_no_rating = No rating
collection_unreadable = Cannot be read
collection_no_grid = No grid found

## Quitting would lose work.

unsaved_title = Quit Without Saving?
unsaved_present_game = Your game could not be saved, and will be lost if you quit now.
unsaved_games = { $count ->
    [one] An earlier game could not be saved. { menu_file } > { command_all_games } has it until you quit.
   *[other] { $count } games could not be saved. { menu_file } > { command_all_games } has the earlier ones until you quit.
    }
unsaved_progress = Your latest progress in the course could not be saved.
unsaved_typing = The puzzle that you are typing in is kept only once you press { command_done }.
unsaved_go_on_typing = Go On Typing
unsaved_try_again = Try Again
unsaved_quit_anyway = Quit Anyway

## The keys.

keys_title = Keys
keys_on_the_board = On the board
keys_enter_digit = Enter a Digit
keys_note = Add or Remove a Note
keys_corner_note = A Corner Note
keys_highlight = Highlight a Digit
keys_colour_cells = Colour the Selected Cells
keys_colour_candidate = Colour That Candidate
keys_move = Move
keys_select = Select Several Cells
keys_puzzles = Puzzles
keys_type_in_variant = Type In a Variant
keys_insert_cell = Typing In: Insert a Cell
keys_delete_cell = Typing In: Delete a Cell
keys_picture = Checking a picture
keys_help = Help
keys_own_ideas = Your own ideas
keys_view = View
keys_course = In the course
keys_go_on = Go On, or Check
keys_cross_out = Cross Out or Place
keys_around = Getting around
keys_next_control = Next Control
keys_card = Go to the Teacher's Card
keys_menus = Go to the Menus

## The glossary, and About.

glossary_title = Glossary
about_title = About
about_icon = Icon
about_version = Version { $version_text }
about_program = A sudoku teacher that solves as a person does, proves every step and explains it one sentence at a time.
about_licences = This is free software under the MIT License or the Apache License 2.0, as you choose. The typeface is Inter, by the Inter Project Authors. The window is made with egui (MIT or Apache 2.0), whose fallback fonts are under the SIL Open Font, Ubuntu Font and MIT licences.
about_model = The model that reads pictures was trained on openly licensed typefaces, and on MNIST's handwritten digits by Yann LeCun, Corinna Cortes and Christopher Burges (CC BY-SA 3.0).
about_mit = MIT License
about_apache = Apache License 2.0
about_font_licence = SIL Open Font License (Inter)

## The tour.

tour_board_title = The board
tour_board = Click a cell and type a digit. Green cells can be solved right now. Right-click any cell to ask why a digit goes there.
tour_pad_title = Digits and notes
tour_pad = Each key shows how many times its digit still has to be placed. For a small pencil mark, switch on Notes or hold Shift.
tour_help_title = Just enough help
tour_help = { command_hint } gives away a little more each time that you press it. The other buttons make the move and explain it.
tour_teacher_title = The teacher
tour_teacher = The reason for each move appears here. You can walk through it one sentence at a time. A cell is named by its row and column, so r3c4 is in row 3, column 4. Point at a name to find the cell.
tour_menus_title = Your own puzzles
tour_menus = Type a puzzle in from the { menu_file } menu, paste it, or drop a file on this window. The { menu_learn } menu has a course. Your game is always saved.
tour_next = Next
tour_skip = Skip
tour_end = Start playing
tour_place = { $number } of { $count }
