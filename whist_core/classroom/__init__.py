"""A class: what pupils post, its file, and the teacher's board."""
