"""Making a Knockout deal of your own."""
