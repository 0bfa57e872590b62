### What the window says through the system around it.

name_program = Sudoku Teacher
name_window = { $game_name } – { name_program }

## When the window cannot open.

launch_no_display = There is no display to open a window on.
launch_no_graphics = The window could not open, because this computer's graphics are too old or have no driver.
launch_graphics_on_linux = It needs Vulkan, OpenGL 3.3 or OpenGL ES 3.0. On Debian and Ubuntu, the package mesa-vulkan-drivers draws with any graphics card, or with none.
launch_graphics_on_macos = It needs Metal, which every Mac with macOS 11 or later has.
launch_graphics_on_windows = It needs Direct3D 12, Vulkan or OpenGL 3.3, which Windows 10 and later have. A newer driver for the graphics card may help.
launch_failed = The window could not open. The system says: “{ $cause_text }”
launch_no_library = The window could not open, because a system library is missing.
launch_libraries_on_linux = On Debian and Ubuntu it needs libxkbcommon-x11-0, libxcursor1, libxi6 and libx11-xcb1.
launch_use_the_terminal = To have a puzzle explained in the terminal, run `{ $command_text } PUZZLE`.

## The menu that macOS gives to every program.

macos_about = About { name_program }
macos_services = Services
macos_hide = Hide { name_program }
macos_hide_others = Hide Others
macos_show_all = Show All
macos_quit = Quit { name_program }

## Choosing a file. The form is for a system that has no dialog of its own.

file_dialog_open_title = Open Puzzles
file_dialog_save_title = Save a File
path_form_open_title = Open a File
path_form_help = This system has no file dialog, so type a path. A name alone is a file in { $folder_text }.
path_form_field = Path
path_form_is_folder = This is a folder. Add the name of a file.
path_form_no_file = There is no such file.
path_form_exists = This file exists. Only the { path_form_replace } button overwrites it.
path_form_save = Save
path_form_replace = Replace
