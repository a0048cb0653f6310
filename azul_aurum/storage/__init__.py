"""Where work is stored: the user's own file, a class's file or memory. Also the migrations from older versions."""
