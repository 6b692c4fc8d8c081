"""`whist site`: the course as plain files, with the engine running in each pupil's browser."""
