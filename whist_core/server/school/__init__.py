"""`whist school`: the site's files and the classroom, for many teachers behind an HTTPS proxy."""
