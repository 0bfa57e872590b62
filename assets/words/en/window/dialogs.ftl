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
new_puzzle_more_kinds = Killers, jigsaws and smaller grids
new_puzzle_kind = Size and rules
new_puzzle_symmetry = Symmetry of the printed digits
new_puzzle_make = Make It

## Print Sheet. Each choice follows its label.

print_form_title = Print Sheet
print_form_what = Print
print_form_lesson = This lesson
print_form_puzzle = This puzzle
print_form_position = As it stands
print_form_new = New puzzles
print_form_collection = The collection
print_form_kind = Kind
print_form_kind_spoken = Kind of puzzle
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
plot_times = Minutes by grade
plot_times_help = Each dot is a game, with the newest at the right.
plot_usual_time = { $grade_name } usually takes you { $minute_count } min { $second_count } s.
plot_hints = Hints in each game
plot_hints_help = You solved { $unaided_count } of { $count } game{ S($count) } with no hint.
plot_game = Game { $number }
plot_techniques = Techniques learned, by the day
plot_techniques_help = You have learned { $count } so far. The newest is { $technique_name }.
plot_today = Today
days_ago = { $count } day{ S($count) } ago

## The pages of the user's guide.

guide_title = User's Guide
guide_playing = Playing
guide_coach = The coach
guide_course = The course
guide_pictures = Pictures

## Choosing a puzzle from a collection.

collection_title = Choose a Puzzle

## Quitting would lose work.

unsaved_title = Quit Without Saving?

## The keys.

keys_title = Keys

## The glossary, and About.

glossary_title = Glossary
about_title = About
