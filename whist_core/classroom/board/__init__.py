"""What the teacher sees of the class."""
