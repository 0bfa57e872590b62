## What could not be done. A cause follows.

storage_not_read = Could not read { $path_text }.
storage_not_saved = Could not save { $path_text }.
storage_left_alone = { $path_text } was left as it is.
storage_set_aside = { $path_text } could not be opened. { $cause_message } It is kept as { $kept_text }.
storage_no_folder = No folder for saved games could be found. Name one in the environment variable { $variable_text }.
storage_in_another_window = This game is open in another window. Change its name there.

## Learners and their progress.

# Someone who has not given a name.
name_first_learner = Learner
storage_progress_not_read = Could not read the progress of { $name }.
storage_progress_not_saved = Could not save the progress of { $name }.
storage_progress_left_alone = The progress of { $name } was left as it is.
storage_progress_set_aside = The progress of { $name } could not be opened. { $cause_message } It is kept in { $folder_text }, in a file that ends in .{ $ending_text }.
storage_name_refused = The name "{ $name_text }" cannot be used.
storage_name_empty = It is empty.
storage_name_too_long = It is too long.
storage_name_taken = It is already taken.

## Causes on the disk. "It" is the file.

disk_held_by_program = Another program has it open.
disk_held_by_window = Another window of Sudoku Teacher is using it.
disk_full = The disk is full.
disk_read_only = The disk is read-only.
disk_file_read_only = The file is read-only.
disk_no_permission = You do not have permission.
disk_not_found = The file, or its folder, does not exist.
disk_is_folder = It is a folder.
disk_not_a_file = It is not an ordinary file.
disk_file_for_folder = There is a file where its folder should be.
disk_other_error = The system says: { $error_text }.

## Causes within a saved file.

stored_newer = It was saved by a newer version of Sudoku Teacher, so update the program to open it. The file has format { $found_number }, and this version reads up to format { $known_number }.
stored_other_kind = It is a Sudoku Teacher "{ $found_text }" file, not a "{ $expected_text }" file.
stored_too_large = It is larger than { $count } MiB.
stored_too_many_moves = It has more than { $count } moves, which is past this program's limit.
stored_too_deep = It has more than { $count } levels of nesting, which is past this program's limit.
stored_long_heading = It has more than { $count } bytes before its content, which is past this program's limit.
stored_damaged = It is damaged.

## How it is damaged.

stored_not_text = It is not UTF-8 text.
stored_no_heading = Its heading is missing.
stored_bad_line = The fault is in line { $line_number } ({ $cause_text }).
stored_no_such_rule = There is no rule called "{ $text }".
stored_no_such_grade = Its title names a grade that does not exist.
stored_no_such_technique = "{ $text }" is not a technique.
stored_no_such_colour = There is no colour { $number }.
stored_cell_count = Its board has the wrong number of cells.
stored_given_missing = A given is missing from its board.
stored_too_much_undone = It takes back more moves than were made.
stored_moves_disagree = Its moves do not lead to its board.
