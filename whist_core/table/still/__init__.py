"""Still pictures of scenes and positions, for notebooks and wherever no script runs."""
