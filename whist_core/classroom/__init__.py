"""The class of `whist serve --class FILE`: what pupils post, its file, and the teacher's board."""
