"""A folder of notebooks as a course: its lessons, the pages' templates and files, and its check."""
