"""What any whist between two sides can build on, as Classic and German Whist do."""
